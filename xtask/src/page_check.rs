//! Runs the tests of the page and the window, `web/page.js` and `web/windows.js`, on Bricks.

use anyhow::Result;
use scanbeam_virtual::Script;
use serde_json::{Value, json};

use crate::desktop::Desktop;
use crate::programs::{node, output, program, workspace_binary};
use crate::root;

/// What the page's basic test plays in Firefox.
const RALLY: &str = "seed 1\n20 left\n1\n1 a\n60 right\n60";

pub fn run() -> Result<Value> {
    let scanbeam = workspace_binary("scanbeam-cli", "scanbeam")?;
    let (bricks, folder) = (root().join("games/bricks"), root().join("target/check-page"));
    for (site, flags) in [("oled", vec!["--board", "c3-oled"]), ("site", vec![])] {
        let mut web = program(&scanbeam, &bricks);
        output(web.args(["web", "--out"]).arg(folder.join(site)).args(flags))?;
    }
    Desktop::build()?.play("bricks", &RALLY.parse::<Script>()?, &[], &folder)?;

    eprint!("{}", output(&mut node("page.js", &folder))?);
    eprint!("{}", output(node("windows.js", &folder).arg(root().join("target/debug/launcher")))?);
    Ok(json!({}))
}
