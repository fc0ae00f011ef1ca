// What web/worker.py tells the service worker.
declare const SITE: {
  /** A checksum of the whole site. */
  version: string;
  /** Where all but the page and the worker are. It ends in a slash. */
  folder: string;
  /** Each one's checksum, by its name in that folder. */
  files: Record<string, string>;
  /** These end each script. With the folder's name after them, they end the page. */
  lastWords: string;
  /** The checksum of the worker's own code, by which the next build tells whether it was edited. */
  worker: string;
};
