//! A review as a page to print, with a diagram at each turning point.

use super::{Catalog, Players};
use crate::engine::Report;
use crate::record::turns::{Turn, numbered, turns, written};
use crate::record::{Glyph, NodeId, Record};
use crate::review::{Assessment, Grade, Reason, Review};
use crate::rules::{Hole, Position, Side};

/// A hole's room in a diagram.
const CELL: usize = 34;
const GRAPH: (f32, f32) = (600.0, 70.0);

fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}

impl Catalog {
    /// One HTML file that needs nothing else, round some [`articles`](Self::article).
    pub fn page(&self, articles: &str) -> String {
        let (language, title, style) = (self.language.tag(), self.get("review"), include_str!("page.css"));
        format!(
            "<!doctype html>\n<html lang=\"{language}\">\n<meta charset=\"utf-8\">\n\
             <meta name=\"viewport\" content=\"width=device-width\">\n<title>{title}</title>\n\
             <style>\n{style}</style>\n{articles}</html>\n"
        )
    }

    /// One game's review, which prints on a sheet of its own.
    pub fn article(&self, record: &Record, review: &Review) -> String {
        let (players, turns) = (Players::of(record, self), turns(record, record.main_line()));
        let title = format!("{} – {}", players.names[Side::South], players.names[Side::North]);
        let game = self.game_name(record.rules().variant());
        let tags = ["Event", "Site", "Date"].into_iter().filter_map(|tag| record.tag(tag));
        let result = Some(record.result()).filter(|&result| result != "*");
        let occasion: Vec<_> = [game.as_str()].into_iter().chain(tags).chain(result).collect();
        let mut parts = vec![format!("<h1>{}</h1>", escaped(&title)), paragraph("", &occasion.join(" · "))];
        parts.extend(self.accuracies(record, review, &players).map(|text| paragraph("", &text)));
        parts.push(graph(record, review, &self.get("graph")));
        parts.push(paragraph("note", &self.with("page-key", [("name", players.names[Side::South].as_str().into())])));
        let (points, losing) = (review.turning_points(record), review.losing_move(record));
        parts.extend(points.is_empty().then(|| paragraph("", &self.get("no-turning-points"))));
        for at in points {
            let Some((assessment, grade)) = review.get(at).zip(review.grade(record, at)) else { continue };
            let (mv, verdict) = (numbered(record, &turns, at), self.verdict(at, grade, losing));
            parts.push(format!(
                "<section>{}<div><h2>{mv}{} · {verdict}</h2>{}</div></section>",
                diagram(record, at, assessment),
                grade.glyph(),
                paragraph("", &self.explanation(record, at, assessment, &players)),
            ));
        }
        let finest: Vec<_> = Side::BOTH.into_iter().filter_map(|side| review.finest_move(record, side)).collect();
        for (&at, assessment) in finest.iter().filter_map(|at| Some((at, review.get(*at)?))) {
            let (mv, praise) = (numbered(record, &turns, at), self.praise(record, at, assessment, &players));
            parts.push(format!("<p><b>{mv}! · {}.</b> {}</p>", self.get("only-move"), escaped(&praise)));
        }
        let sign = |at| review.grade(record, at).map(Grade::glyph).or(finest.contains(&at).then_some(Glyph::Good));
        let cell = |at: Option<NodeId>| match at.map(|at| (written(record, at), sign(at))) {
            Some((mv, Some(sign))) => format!("<b>{mv}{sign}</b>"),
            Some((mv, None)) => mv,
            None => "…".to_owned(),
        };
        let turn = |&Turn(number, [south, north]): &Turn| {
            format!("<span>{number}. {} {}</span>", cell(south), north.map(|at| cell(Some(at))).unwrap_or_default())
        };
        parts.push(format!("<p class=\"moves\">{}</p>", turns.iter().map(turn).collect::<Vec<_>>().join("\n")));
        format!("<article>\n{}\n</article>\n", parts.join("\n"))
    }
}

fn paragraph(class: &str, text: &str) -> String {
    format!("<p class=\"{class}\">{}</p>", escaped(text))
}

/// South's chances after each move, with a dot on each turning point.
fn graph(record: &Record, review: &Review, label: &str) -> String {
    let ((width, height), plies, points) = (GRAPH, record.main_line().count(), review.turning_points(record));
    let mut line = vec![format!("0,{}", height / 2.0)];
    let mut dots = Vec::new();
    for (ply, at) in record.main_line().enumerate() {
        let Some([_, south]) = review.get(at).map(|assessment| assessment.chances(record, at)) else { continue };
        let (x, y) = (width * (ply + 1) as f32 / plies as f32, height * (1.0 - south));
        line.push(format!("{x:.1},{y:.1}"));
        dots.extend(
            points.contains(&at).then(|| format!("<circle cx=\"{x:.1}\" cy=\"{y:.1}\" r=\"4\" fill=\"#b00\"/>")),
        );
    }
    format!(
        "<svg viewBox=\"-5 -5 {} {}\" role=\"img\" aria-label=\"{label}\"><rect width=\"{width}\" height=\"{height}\"/>\
         <polygon points=\"{} {width},{}\" fill=\"#ddd\" stroke=\"#111\"/>{}</svg>",
        width + 10.0,
        height + 10.0,
        line.join(" "),
        height / 2.0,
        dots.concat(),
    )
}

/// A hole's column and row, as South sees the board. Two loops are folded into four rows.
fn cell_of(position: &Position, hole: Hole) -> (usize, usize) {
    let (holes, index) = (usize::from(position.rules().holes()), usize::from(hole.number) - 1);
    let (columns, rows) = if position.rules().has_stores() { (holes, 2) } else { (holes / 2, 4) };
    let (column, row) = if index < columns { (index, rows - 1) } else { (holes - 1 - index, rows - 2) };
    if hole.side == Side::South { (column, row) } else { (columns - 1 - column, rows - 1 - row) }
}

/// The position before a move, with that move, the better one and the hole that the reason is about.
fn diagram(record: &Record, at: NodeId, assessment: &Assessment) -> String {
    let position = record.position(record.origin(at));
    let (rules, point) = (position.rules(), assessment.reason(record, at).and_then(Reason::hole));
    let holes = usize::from(rules.holes());
    let aside = if rules.has_seeds_in_hand() { CELL } else { 0 };
    let (margin, width, height) = if rules.has_stores() {
        (CELL, (holes + 2) * CELL, 2 * CELL)
    } else {
        (aside, holes / 2 * CELL + 2 * aside, 4 * CELL)
    };
    let mut shapes = Vec::new();
    for hole in Side::BOTH.into_iter().flat_map(|side| (1..=rules.holes()).map(move |number| Hole::new(side, number))) {
        let (column, row) = cell_of(position, hole);
        let (x, y) = (margin + column * CELL, row * CELL);
        let is_from = |report: &Report| hole == Hole::new(position.side(), report.best.number());
        let class = if is_from(&assessment.played) {
            "played"
        } else if is_from(&assessment.best) {
            "better"
        } else {
            ""
        };
        let shade = if point == Some(hole) { " point" } else { "" };
        let count = if position.is_claimed(hole) || position.is_burnt(hole) {
            "×".to_owned()
        } else {
            position.count(hole).to_string()
        };
        shapes.push(format!(
            "<g transform=\"translate({x} {y})\"><rect class=\"{class}{shade}\" x=\"2\" y=\"2\" width=\"30\" height=\"30\" rx=\"7\"/>\
             <text x=\"17\" y=\"19\">{count}</text><text class=\"number\" x=\"17\" y=\"29\">{}</text></g>",
            hole.number
        ));
    }
    for (side, x, y) in [(Side::North, CELL / 2, 21), (Side::South, width - CELL / 2, height - CELL + 21)] {
        let store = format!("<text x=\"{x}\" y=\"{y}\" font-weight=\"bold\">{}</text>", position.store(side));
        shapes.extend((margin > 0).then_some(store));
    }
    let view = format!("viewBox=\"0 0 {width} {height}\" width=\"{width}\" height=\"{height}\"");
    format!("<svg {view} role=\"img\" aria-label=\"{position}\">{}</svg>", shapes.concat())
}
