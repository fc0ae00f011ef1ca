// The page's own files, and handing one to the owner.

import { Refusal } from './report.js';

const integrities = JSON.parse(document.documentElement.dataset.integrities ?? '{}');

/** @param {string} name of a file in this folder */
export const fetchOurs = (name) => fetchWhole(new URL(name, import.meta.url), {});

/**
 * A zip has the same name in every version, so its checksum must be the one that this page has.
 * @param {string} device
 */
export const fetchBundle = (device) =>
  fetchWhole(`exacto-${device}.zip`, { cache: 'no-cache', integrity: integrities[device] });

/**
 * @param {string} name
 * @param {Blob} content
 */
export function save(name, content) {
  const link = document.createElement('a');
  Object.assign(link, { download: name, href: URL.createObjectURL(content) }).click();
}

/**
 * @param {URL | string} address
 * @param {RequestInit} options
 */
async function fetchWhole(address, options) {
  try {
    const answer = await fetch(address, options);
    if (answer.ok) return await answer.arrayBuffer();
  } catch {
    // A network fault has the same cure as an error from the host.
  }
  throw new Refusal({ key: 'no_download' });
}
