// Has offline.js keep the site, and look for a new version at each visit.

/** A page that nobody has touched moves to a new version at once. No game is interrupted. */
export function reloadWhenUpdated() {
  let touched = false;
  for (const gesture of ['keydown', 'pointerdown']) {
    addEventListener(gesture, () => {
      touched = true;
    });
  }
  navigator.serviceWorker?.addEventListener('controllerchange', () => touched || location.reload());
}

export async function keepForOffline() {
  try {
    const registration = await navigator.serviceWorker.register('offline.js');
    await registration.update();
  } catch {
    // There is no network, or the browser allows no worker, as on plain HTTP. The game goes on.
  }
}
