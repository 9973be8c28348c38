// The text of the game's saves, in local storage.
"use strict";

const savedText = (() => {
  const name = `scanbeam/${document.title}`;
  const id = document.documentElement.dataset.id;
  // All the games of a site share its storage, so the key has the game's folder. But a site such as
  // itch.io gives each upload a folder with a new number, and there the project's id stands for it.
  const keyWith = (id) =>
    `${name} ${new URL(".", location).pathname.replace(/(?<=\/)\d+(-\d+)?(?=\/)/g, () => `*${id}`)}`;
  // Where the saves are, and where they were before the project had an id, and in version 0.1.0.
  const keys = [keyWith(id ?? ""), keyWith(""), name];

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
