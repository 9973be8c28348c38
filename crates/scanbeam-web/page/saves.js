// The text of the game's saves, in local storage.
"use strict";

const savedText = (() => {
  const name = `scanbeam/${document.title}`;
  // All the games of a site share its storage, so the key has the game's folder. But itch.io gives
  // each upload a folder with a new number, which must not count. There the project's id does.
  const folder = new URL(".", location).pathname.replace(/^\/html\/\d+(-\d+)?\//, "/html/*/");
  // Where the saves are, where they were before the project had an id, and where 0.1.0 kept them.
  const keys = [`${name} ${folder} ${document.documentElement.dataset.id}`, `${name} ${folder} `, name];

  /** Runs `use` on local storage, and tells the player if the browser forbids it or it is full. */
  function withStorage(use) {
    try {
      return use(localStorage);
    } catch (error) {
      document.querySelector("#message").textContent = "This browser is not keeping the game's saves.";
      throw error;
    }
  }

  return {
    read: () => withStorage((storage) => keys.reduce((text, key) => text ?? storage.getItem(key), null) ?? ""),
    write: (text) => withStorage((storage) => storage.setItem(keys[0], text)),
  };
})();
