//! Importing through the `scanbeam` command that started the build, whose importers are compiled and
//! optimised already. Its side is `scanbeam-cli/src/importers`.

use std::io::{self, Write};
use std::process::{Command, Output, Stdio};

use proc_macro::{Delimiter, Spacing, Span, TokenStream, TokenTree};

use crate::Mistake;

// Read while this crate is compiled, so that cargo expands every macro again when they change.
const PROGRAM: Option<&str> = option_env!("SCANBEAM_IMPORTER");
const CACHE: Option<&str> = option_env!("SCANBEAM_IMPORTER_CACHE");

pub fn items(name: &str, input: TokenStream) -> Result<String, Mistake> {
    let whole_call = |message| (Span::call_site(), message);
    let advice = "this build has no importers. Under `[features]` in Cargo.toml, put \
                  `default = [\"scanbeam/importers\"]`";
    let (program, cache) = PROGRAM.zip(CACHE).ok_or_else(|| whole_call(advice.into()))?;
    let mut call = Written::default();
    call.add(input);
    let output = run(Command::new(program).args(["expand", name, cache]), &call.text)
        .map_err(|error| whole_call(format!("cannot run {program}: {error}")))?;
    let answer = String::from_utf8_lossy(&output.stdout).into_owned();
    if output.status.success() {
        return Ok(answer);
    }
    let mistake = answer.split_once(' ').and_then(|(offset, message)| {
        let offset: usize = offset.parse().ok()?;
        let token = call.tokens.iter().rfind(|token| token.0 <= offset);
        Some((token.map_or(Span::call_site(), |token| token.1), message.to_owned()))
    });
    let failure = || format!("{program} failed: {}", String::from_utf8_lossy(&output.stderr));
    Err(mistake.unwrap_or_else(|| whole_call(failure())))
}

fn run(command: &mut Command, input: &str) -> io::Result<Output> {
    let piped = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = piped.spawn()?;
    child.stdin.take().expect("it is piped").write_all(input.as_bytes())?;
    child.wait_with_output()
}

/// Tokens as text, with the offset at which each starts, so that a mistake can point at its token.
#[derive(Default)]
struct Written {
    text: String,
    tokens: Vec<(usize, Span)>,
}

impl Written {
    fn add(&mut self, tokens: TokenStream) {
        for token in tokens {
            match token {
                TokenTree::Group(group) => {
                    let [open, close] = match group.delimiter() {
                        Delimiter::Parenthesis => ["(", ")"],
                        Delimiter::Bracket => ["[", "]"],
                        Delimiter::Brace => ["{", "}"],
                        Delimiter::None => ["", ""],
                    };
                    self.push(open, group.span());
                    self.add(group.stream());
                    self.push(close, group.span_close());
                }
                TokenTree::Punct(mark) if mark.spacing() == Spacing::Joint => {
                    self.push(&mark.to_string(), mark.span());
                }
                token => self.push(&format!("{token} "), token.span()),
            }
        }
    }

    fn push(&mut self, text: &str, span: Span) {
        self.tokens.push((self.text.len(), span));
        self.text += text;
    }
}
