use std::collections::BTreeMap;

use anyhow::{Context, Result, bail};

/// What a guest reported, by name.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Figures(BTreeMap<String, Vec<u64>>);

impl Figures {
    pub(crate) fn parse(output: &str) -> Result<Self> {
        let mut figures = Self::default();
        for line in output.lines() {
            let (name, value) = line
                .rsplit_once(' ')
                .and_then(|(name, value)| Some((name, value.parse().ok()?)))
                .with_context(|| format!("the guest printed `{line}`, which is no figure"))?;
            figures.0.entry(name.into()).or_default().push(value);
        }
        Ok(figures)
    }

    /// Every value reported as `name`, in order.
    pub fn all(&self, name: &str) -> &[u64] {
        self.0.get(name).map_or(&[], Vec::as_slice)
    }

    /// The value of a figure that was reported once.
    pub fn one(&self, name: &str) -> Result<u64> {
        match self.all(name) {
            [value] => Ok(*value),
            values => bail!("the guest reported `{name}` {} times, not once", values.len()),
        }
    }
}
