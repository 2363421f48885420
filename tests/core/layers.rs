//! The source imports only downwards, and no folders import each other in a circle.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use proc_macro2::{Delimiter, TokenStream, TokenTree};

/// Each folder's parts, lowest first. A part may import those on earlier lines, and none on its own.
const LAYERS: [(&str, &[&[&str]]); 3] = [
    (
        "",
        &[
            &["rules", "physics"],
            &["record"],
            &["engine", "store", "explorer"],
            &["review", "session"],
            &["learn", "text", "online"],
            &["journey", "job", "server"],
            &["game", "worker"],
            &["cli", "launcher"],
        ],
    ),
    (
        "game",
        &[
            &["base"],
            &["play"],
            &["board"],
            &["features"],
            &["ui"],
            &["input", "render", "audio"],
            &["launch"],
            &["host"],
            &["studio", "tests"],
        ],
    ),
    (
        "game/ui",
        &[
            &["kit"],
            &["navigation"],
            &["words"],
            &["board"],
            &["screens", "folding"],
            &["voice"],
            &["overlay", "text_box"],
        ],
    ),
];

type Module = Vec<String>;

#[derive(Clone, Default)]
struct Source {
    /// Each file's module, and the paths within the crate that it names.
    imports: BTreeMap<Module, BTreeSet<Module>>,
    folders: BTreeSet<Module>,
    /// The types that each file defines, and those that it gives methods to.
    types: BTreeSet<(Module, String)>,
    extended: BTreeSet<(Module, String)>,
}

impl Source {
    fn of_crate() -> Self {
        let mut source = Self::default();
        source.read_folder(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), &[]);
        source
    }

    fn read_folder(&mut self, folder: &Path, parent: &[String]) {
        self.folders.insert(parent.to_vec());
        for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
            let name = path.file_stem().unwrap().to_str().unwrap();
            let module = [parent, &[name.to_owned()]].concat();
            if path.is_dir() {
                self.read_folder(&path, &module);
            } else if path.extension().is_some_and(|it| it == "rs") && name != "main" {
                self.add(
                    if ["mod", "lib"].contains(&name) { parent } else { &module },
                    &fs::read_to_string(&path).unwrap(),
                );
            }
        }
    }

    fn add(&mut self, file: &[String], text: &str) {
        self.imports.entry(file.to_vec()).or_default();
        self.scan(file, file, text.parse().unwrap());
    }

    /// `module` differs from `file` inside a `mod name { … }`.
    fn scan(&mut self, file: &[String], module: &[String], stream: TokenStream) {
        let tokens: Vec<_> = stream.into_iter().collect();
        let word = |index: usize| match tokens.get(index) {
            Some(TokenTree::Group(_)) => "}".to_owned(),
            token => token.map(ToString::to_string).unwrap_or_default(),
        };
        for (index, token) in tokens.iter().enumerate() {
            let before = |steps: usize| index.checked_sub(steps).map(word).unwrap_or_default();
            match token {
                TokenTree::Group(group) if before(2) == "mod" => {
                    self.scan(file, &[module, &[before(1)]].concat(), group.stream());
                }
                TokenTree::Group(group) => self.scan(file, module, group.stream()),
                TokenTree::Ident(name)
                    if (name == "crate" || name == "super") && word(index + 1) == ":" && before(1) != ":" =>
                {
                    follow(module.to_vec(), &tokens[index..], self.imports.get_mut(file).unwrap());
                }
                TokenTree::Ident(name) if name == "struct" || name == "enum" => {
                    self.types.insert((file.to_vec(), word(index + 1)));
                }
                TokenTree::Ident(name) if name == "impl" && starts_item(&before(1)) => {
                    self.extended.extend(inherent(&tokens[index + 1..]).map(|it| (file.to_vec(), it)));
                }
                _ => {}
            }
        }
    }

    /// What imports what among the parts of a folder. Its own `mod.rs` is the part with no name.
    fn graph(&self, folder: &[String]) -> BTreeSet<(String, String)> {
        let part = |path: &Module| {
            let name = path.strip_prefix(folder)?.first().cloned().unwrap_or_default();
            Some(if self.imports.contains_key(&[folder, std::slice::from_ref(&name)].concat()) {
                name
            } else {
                String::new()
            })
        };
        let all = self.imports.iter().flat_map(|(file, paths)| paths.iter().map(move |path| (file, path)));
        all.filter_map(|(file, path)| part(file).zip(part(path))).filter(|(from, to)| from != to).collect()
    }

    fn upward_imports(&self) -> Vec<String> {
        let mut found = Vec::new();
        for (name, layers) in LAYERS {
            let folder: Module = name.split_terminator('/').map(str::to_owned).collect();
            let height = |part: &str| match layers.iter().position(|layer| layer.contains(&part)) {
                None if part.is_empty() => layers.len(),
                height => height.unwrap_or_else(|| panic!("`{name}/{part}` is in no layer")),
            };
            let upward = self.graph(&folder).into_iter().filter(|(from, to)| height(from) <= height(to));
            found.extend(upward.map(|(from, to)| format!("{name}/{from} imports {name}/{to}")));
        }
        let between_features =
            self.graph(&["game".into(), "features".into()]).into_iter().filter(|(from, _)| !from.is_empty());
        found.extend(between_features.map(|(from, to)| format!("the feature {from} imports {to}")));
        found
    }

    /// Files of one folder may lean on each other, as the parts of one type do. A folder that they lean on may not lean back.
    fn cycles(&self) -> Vec<String> {
        let mut found = Vec::new();
        for inner in self.folders.iter().filter(|it| it.len() > 1 && it[0] == "game") {
            let (name, folder) = inner.split_last().unwrap();
            let edges = self.graph(folder);
            let mut reached = BTreeSet::from([name.clone()]);
            while let Some((_, to)) = edges.iter().find(|(from, to)| reached.contains(from) && !reached.contains(to)) {
                reached.insert(to.clone());
            }
            // A `mod.rs` holds all of its folder's parts.
            if reached.contains("") || edges.iter().any(|(from, to)| to == name && reached.contains(from)) {
                found.push(format!("{} is in a circle with {reached:?}", inner.join("/")));
            }
        }
        found
    }

    /// A method that is added in another folder could be called from below with no import to show for it.
    fn methods_added_from_afar(&self) -> Vec<String> {
        let folder =
            |file: &Module| if self.folders.contains(file) { file.clone() } else { file[..file.len() - 1].to_vec() };
        let is_at_home = |(file, name): &&(Module, String)| {
            self.types.iter().any(|it| it.1 == *name && folder(&it.0) == folder(file))
        };
        let in_game = self.extended.iter().filter(|(file, _)| file.first().is_some_and(|it| it == "game"));
        in_game
            .filter(|it| !is_at_home(it))
            .map(|(file, name)| format!("{} adds methods to {name}", file.join("/")))
            .collect()
    }
}

/// Reads a path, or a tree of them, from the start of `tokens`.
fn follow(mut path: Module, tokens: &[TokenTree], found: &mut BTreeSet<Module>) {
    let is_comma = |token: &TokenTree| matches!(token, TokenTree::Punct(mark) if mark.as_char() == ',');
    let mut expects_name = true;
    for token in tokens {
        match token {
            TokenTree::Punct(mark) if mark.as_char() == ':' => expects_name = true,
            TokenTree::Group(group) if expects_name && group.delimiter() == Delimiter::Brace => {
                let branches: Vec<_> = group.stream().into_iter().collect();
                return branches
                    .split(is_comma)
                    .filter(|it| !it.is_empty())
                    .for_each(|it| follow(path.clone(), it, found));
            }
            TokenTree::Ident(name) if std::mem::take(&mut expects_name) => match &*name.to_string() {
                "crate" => path.clear(),
                "super" => _ = path.pop(),
                "self" => {}
                name => path.push(name.to_owned()),
            },
            _ => break,
        }
    }
    found.insert(path);
}

/// Whether an `impl` after this token begins a block, and is not the type of an argument or a result.
fn starts_item(before: &str) -> bool {
    before.is_empty() || before.ends_with([';', '}'])
}

/// The type of an `impl` block that is of no trait.
fn inherent(tokens: &[TokenTree]) -> Option<String> {
    let head: Vec<_> =
        tokens.iter().take_while(|it| !matches!(it, TokenTree::Group(_))).map(ToString::to_string).collect();
    let mut depth = 0;
    let start = head.iter().position(|it| {
        let was_outside = depth == 0;
        depth += i32::from(it == "<") - i32::from(it == ">");
        was_outside && depth == 0
    })?;
    let has_block = matches!(tokens.get(head.len()), Some(TokenTree::Group(it)) if it.delimiter() == Delimiter::Brace);
    head.get(start).filter(|_| has_block && !head.iter().any(|it| it == "for")).cloned()
}

#[test]
fn every_import_leads_downwards() {
    assert_eq!(Source::of_crate().upward_imports(), [""; 0]);
}

#[test]
fn no_folders_of_the_app_import_each_other_in_a_circle() {
    assert_eq!(Source::of_crate().cycles(), [""; 0]);
}

#[test]
fn a_type_of_the_app_has_all_its_methods_in_its_own_folder() {
    assert_eq!(Source::of_crate().methods_added_from_afar(), [""; 0]);
}

#[test]
fn each_way_of_breaking_the_layers_is_caught() {
    let sound = Source::of_crate();
    for (file, text, complaint) in [
        (
            "game/play/x",
            "use crate::game::{base::Redraw, ui::{kit, navigation::Screens}};",
            "game/play imports game/ui",
        ),
        ("game/base/x", "fn f() { assert!(super::super::board::facing(side) > 0.0) }", "game/base imports game/board"),
        ("game/audio/x", "mod inner { use super::super::super::input::Signal; }", "game/audio imports game/input"),
        ("session/x", "use crate::game::Launch;", "/session imports /game"),
        ("game/features/x", "use super::study::Study;", "the feature x imports study"),
        ("game/board/layout", "use super::sowing::Playback;", "game/board/sowing is in a circle"),
        ("game/ui/screens/x", "impl Kit<'_> {}", "game/ui/screens/x adds methods to Kit"),
        ("game/host/x", "impl<B: Backend<Settings: Default>> Speakers<B> {}", "game/host/x adds methods to Speakers"),
    ] {
        let mut source = sound.clone();
        source.add(&file.split('/').map(str::to_owned).collect::<Vec<_>>(), text);
        let found = [source.upward_imports(), source.cycles(), source.methods_added_from_afar()].concat();
        assert!(found.iter().any(|it| it.starts_with(complaint)), "{text}: {found:?}");
    }
}
