// Real windows on a display of their own. Playwright makes every page believe that it has the focus,
// and cannot drive Debian's Firefox, so here a script in the page fetches the test's commands.
"use strict";
const { execFileSync, spawn } = require("node:child_process");
const { EventEmitter, once } = require("node:events");
const { mkdtempSync, readFileSync, rmSync, writeFileSync } = require("node:fs");
const { tmpdir } = require("node:os");
const { join } = require("node:path");
const { json } = require("node:stream/consumers");
const { NO_OTHER_HOSTS, chromiumPath, onPath, serve, until } = require("./rig.js");

/** No first-run pages, and no calls home. */
const FIREFOX_SETTINGS = {
  "browser.aboutwelcome.enabled": false,
  "browser.preonboarding.enabled": false,
  "browser.shell.checkDefaultBrowser": false,
  "browser.startup.homepage_override.mstone": "ignore",
  "datareporting.policy.dataSubmissionEnabled": false,
  "network.dns.disabled": true,
  "network.proxy.type": 0,
  "termsofuse.bypassNotification": true,
};

const BROWSERS = {
  Chromium: (profile) => [
    chromiumPath(), `--user-data-dir=${profile}`, NO_OTHER_HOSTS,
    ..."--no-sandbox --no-first-run --no-proxy-server --disable-gpu --window-size=700,700".split(" "),
  ],
  Firefox(profile) {
    const lines = Object.entries(FIREFOX_SETTINGS).map((pair) => `user_pref(${JSON.stringify(pair).slice(1, -1)});\n`);
    writeFileSync(join(profile, "user.js"), lines.join(""));
    return [process.env.FIREFOX ?? onPath("firefox-esr"), "--no-remote", "--profile", profile];
  },
};

/** Runs in the page: it sends each command's result as it asks for the next. */
async function obey() {
  for (let result = {}; ;) {
    const command = await (await fetch("command", { method: "POST", body: JSON.stringify(result) })).text();
    result = await (async () => (0, eval)(command))().then((value) => ({ value }), (error) => ({ error: `${error}` }));
  }
}

async function startDisplay() {
  // It would reset whenever `xdotool` left as its last client, and turn away a browser that was connecting.
  const flags = "-displayfd 1 -noreset -nolisten tcp -screen 0 1200x800x24";
  const server = spawn(onPath("Xvfb"), flags.split(" "), { stdio: ["ignore", "pipe", "ignore"] });
  const env = { ...process.env, DISPLAY: `:${String(await once(server.stdout, "data")).trim()}` };
  delete env.WAYLAND_DISPLAY;
  const profiles = mkdtempSync(join(tmpdir(), "scanbeam-"));
  const programs = [];
  const xdotool = (...words) => execFileSync(onPath("xdotool"), words.map(String), { env, encoding: "utf8" }).trim();

  /** Starts a program, and waits for its window. */
  async function open([command, ...flags], title) {
    const program = spawn(command, flags, { env, stdio: "ignore" });
    programs.push(program);
    let id;
    await until(() => {
      try {
        return [id] = xdotool("search", "--onlyvisible", "--name", title).split("\n");
      } catch {
        return false;
      }
    }, `the window ${title}`);
    return {
      program,
      title: () => xdotool("getwindowname", id),
      focus: () => xdotool("windowraise", id, "windowfocus", id),
      click: (x, y, button = 1) => xdotool("mousemove", "--window", id, x, y, "click", button),
    };
  }

  /** Opens Bricks from the folder `site`, with `script` before its own. */
  async function openBrowser(name, script = "") {
    const posts = new EventEmitter();
    let waiting;
    const html = readFileSync("site/index.html", "utf8");
    const address = await serve("site", {
      "index.html": (response) => response.end(html.replace("<script>", () => `<script>${script};(${obey})();`)),
      "expected.png": (response) => response.end(readFileSync("last.png")),
      async command(response, request) {
        const result = await json(request);
        waiting = response;
        posts.emit("result", result);
      },
    });
    const window = await open([...BROWSERS[name](mkdtempSync(join(profiles, name))), address], `^Bricks.*${name}`);
    await until(() => waiting, "the page");

    async function evaluate(act, argument) {
      waiting.end(`(${act})(${JSON.stringify(argument)})`);
      const [{ value, error }] = await once(posts, "result", { signal: AbortSignal.timeout(30_000) });
      if (error) throw new Error(error);
      return value;
    }
    // The next to ask for a command is the new page.
    return { ...window, evaluate, reload: () => evaluate(() => new Promise(() => location.reload())) };
  }

  async function close() {
    const running = programs.filter(({ exitCode, signalCode }) => exitCode === null && !signalCode);
    await Promise.all(running.map((program) => (program.kill(), once(program, "exit"))));
    server.kill();
    rmSync(profiles, { recursive: true, force: true, maxRetries: 9 });
  }

  return { xdotool, open, openBrowser, close };
}

module.exports = { startDisplay };
