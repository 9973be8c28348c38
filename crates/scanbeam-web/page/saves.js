// The text of the game's saves: in local storage, and to and from the player's files.
"use strict";

const packageName = document.title;
/** As much as local storage holds. */
const MAX_IMPORT_BYTES = 5_000_000;
const STORAGE_WARNING = "This browser is not keeping your saves. Export them under Saves before you leave.";

const message = document.querySelector("#message");
message.addEventListener("click", () => message.textContent = "");

const savedText = (() => {
  const name = `scanbeam/${packageName}`;
  // All the games of a site share its storage, so the key has the game's folder. But itch.io gives
  // each upload a folder with a new number, which must not count. There the project's id does.
  const folder = new URL(".", location).pathname.replace(/^\/html\/\d+(-\d+)?\//, "/html/*/");
  // Where the saves are, where they were before the project had an id, and where 0.1.0 kept them.
  const keys = [`${name} ${folder} ${document.documentElement.dataset.id}`, `${name} ${folder} `, name];
  /** The text while storage is forbidden or full. It can still be exported, and the next write tries again. */
  let unkept = null;

  return {
    read() {
      try {
        return keys.reduce((text, key) => text ?? localStorage.getItem(key), unkept) ?? "";
      } catch {
        return "";
      }
    },
    write(text) {
      try {
        localStorage.setItem(keys[0], text);
        if (message.textContent === STORAGE_WARNING) message.textContent = "";
        unkept = null;
      } catch {
        if (unkept === null) message.textContent = STORAGE_WARNING;
        unkept = text;
      }
    },
  };
})();

/** Works the dialog that exports and imports. `importText` throws words for the player if it refuses. */
function watchSavesDialog(onOpen, importText) {
  const [opener, dialog, answer, picker] =
    ["#open-saves", "dialog", "#answer", "dialog input"].map((selector) => document.querySelector(selector));
  opener.addEventListener("click", () => {
    // With the focus back on the button afterwards, Space would open the dialog again.
    opener.blur();
    onOpen();
    answer.textContent = "";
    dialog.showModal();
  });
  dialog.addEventListener("close", () => document.activeElement.blur());

  document.querySelector("#export").addEventListener("click", () => {
    const text = savedText.read();
    const download = `${packageName}.saves`;
    answer.textContent = text ? `Look for ${download} among your downloads.` : "Nothing has been saved yet.";
    if (!text) return;
    const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
    Object.assign(document.createElement("a"), { href, download }).click();
  });

  document.querySelector("#import").addEventListener("click", () => picker.click());
  picker.addEventListener("change", async () => {
    const [file] = picker.files;
    if (!file) return;
    try {
      if (file.size > MAX_IMPORT_BYTES) throw new Error("it is over 5 MB, which no saves are");
      await importText(await file.text());
      answer.textContent = `Imported ${file.name}.`;
    } catch (error) {
      answer.textContent = `${file.name} was not imported: ${error.message}. Your saves are as they were.`;
    }
    picker.value = "";
  });
}
