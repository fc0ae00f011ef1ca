// What site.py tells the service worker.
declare const SITE: {
  /** A checksum of the whole site. */
  version: string;
  /** Where all but the page and the worker are. It ends in a slash. */
  folder: string;
  /** Each one's checksum, by its name in that folder. */
  files: Record<string, string>;
  /** The file in that folder that the page names last. */
  lastInPage: string;
  /** The words that end each script. */
  lastInScripts: string;
  /** That of the worker's own code, by which the next build tells whether it was edited. */
  worker: string;
};
