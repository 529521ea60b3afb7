//! The bar chart of the performance page.

use std::fmt::Write;

const LEFT: f64 = 240.0;
const LONGEST_BAR: f64 = 400.0;

/// One panel for each shape, with a bar for each contender's rate. `results` are nanoseconds a resource.
pub fn svg(panels: &[(&str, Vec<(String, f64)>)]) -> String {
    let (mut body, mut y) = (String::new(), 0);
    for (shape, results) in panels {
        y += 32;
        writeln!(body, r#"<text x="12" y="{y}" font-weight="bold">Example 2, {shape}: million resources a second, one core</text>"#).unwrap();
        let best = results.iter().map(|(_, time)| *time).fold(f64::INFINITY, f64::min);
        for (name, time) in results {
            y += 24;
            let width = LONGEST_BAR * best / time;
            let colour = if name.starts_with("Statelight") { "#1a7f37" } else { "#8c959f" };
            writeln!(body, r#"<text x="{}" y="{y}" text-anchor="end">{name}</text>"#, LEFT - 8.0).unwrap();
            writeln!(
                body,
                r#"<rect x="{LEFT}" y="{}" width="{width:.1}" height="18" fill="{colour}"/>"#,
                y - 14
            )
            .unwrap();
            writeln!(body, r#"<text x="{:.1}" y="{y}">{:.2}</text>"#, LEFT + width + 6.0, 1e3 / time)
                .unwrap();
        }
    }
    format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="700" height="{}" font-family="sans-serif" font-size="13">
<rect width="100%" height="100%" fill="white"/>
{body}</svg>
"#,
        y + 20
    )
}
