use serde_json::Value;

/// Lays out named figures, or named rows of them, as a table. Lists are left to `--json`.
pub fn format(figures: &Value) -> String {
    let mut rows: Vec<Vec<String>> = Vec::new();
    for (name, value) in figures.as_object().into_iter().flatten() {
        let mut row = vec![name.clone()];
        if let Some(fields) = value.as_object() {
            let fields = fields.iter().filter(|(_, value)| !value.is_array());
            if rows.is_empty() {
                let headings = fields.clone().map(|(heading, _)| heading.clone());
                rows.push([String::new()].into_iter().chain(headings).collect());
            }
            row.extend(fields.map(|(_, value)| value.to_string()));
        } else {
            row.push(value.as_str().map_or_else(|| value.to_string(), String::from));
        }
        rows.push(row);
    }
    let width = |column| rows.iter().filter_map(|row| row.get(column)).map(String::len).max();
    let cell = |(column, text): (usize, &String)| match (column, width(column).unwrap_or(0)) {
        (0, width) => format!("{text:<width$}"),
        (_, width) => format!("  {text:>width$}"),
    };
    rows.iter().map(|row| row.iter().enumerate().map(cell).collect::<String>() + "\n").collect()
}
