// Asks the browser to keep the game: on a home screen, and with storage that it will not clear.
import { install } from './elements.js';

let hasAsked = false;

/** Only some browsers let a page offer it. The others have it in their own menus. */
export function offerToInstall() {
  addEventListener('beforeinstallprompt', (event) => {
    const offer = /** @type {Event & { prompt(): void }} */ (event);
    install.hidden = false;
    install.onclick = () => {
      install.hidden = true;
      offer.prompt();
    };
  });
}

/** Call it once there is something to lose, since Firefox puts the question to the player. */
export function askForLastingStorage() {
  if (!hasAsked) navigator.storage?.persist?.().catch(() => {});
  hasAsked = true;
}
