//! The names that a `Variant` tag may give a game.

use super::cursor::plainly;
use crate::rules::{Rules, RulesError, Variant};

/// Each game's usual names, beside its id. Case, accents, spaces and hyphens do not count.
const NAMES: [(Variant, &[&str]); Variant::ALL.len()] = [
    (
        Variant::Togyzqumalaq,
        &[
            "Toguz kumalak",
            "Togiz kumalak",
            "Togus kumalak",
            "Toghyz qumalaq",
            "Dokuz kumalak",
            "Toguz korgool",
            "Toguz korgol",
            "Тоғызқұмалақ",
            "Тогуз кумалак",
            "Тогуз коргоол",
        ],
    ),
    (Variant::Bestemshe, &["Бестемше"]),
    (Variant::Kozdatu, &["Коздату"]),
    (Variant::Ayo, &["Ayò ọlọ́pọ́n", "Айо"]),
    (
        Variant::Oware,
        &[
            "Oware Abapa",
            "Abapa",
            "Awalé",
            "Awélé",
            "Aualé",
            "Awari",
            "Owari",
            "Wari",
            "Warri",
            "Ouri",
            "Ouril",
            "Овари",
            "Оваре",
        ],
    ),
    (Variant::Yamichki, &["Ямички"]),
    (Variant::AdjiBoto, &["Аджи-бото"]),
    (Variant::Tihbat, &["Тихбат"]),
    (Variant::UmDyar, &["Ум-дьяр"]),
    (Variant::Zacoc, &["Hefari", "Закок"]),
    (Variant::Pic, &["Пич"]),
    (Variant::Kalah, &["Kalaha", "Mancala", "Калах"]),
    (Variant::Mangala, &["Мангала"]),
    (Variant::Avalanche, &["Лавина"]),
    (Variant::Congkak, &["Congklak", "Dakon", "Sungka", "Чонгкак"]),
    (Variant::Ayoayo, &["Айоайо"]),
    (Variant::NamNam, &["Anenam", "Ba-awa", "Нам-нам"]),
    (Variant::AliGuliMane, &["Chenne mane", "Али гули мане"]),
    (Variant::Kujifunza, &["Bao la Kujifunza", "Куджифунза"]),
    (Variant::Bao, &["Bao la Kiswahili", "Bawo", "Бао"]),
];

/// Letters that spellings of these names do not tell apart. The first of each stands for the rest.
const ALIKE: [&str; 14] =
    ["aàáâäā", "cç", "eèéêëẹ", "gğǵ", "iìíîïı", "kq", "oòóôöọ", "sşṣ", "uùúûüū", "гғ", "ий", "кқ", "оө", "уұү"];

fn letters(name: &str) -> String {
    let fold = |c| ALIKE.iter().find(|alike| alike.contains(c)).and_then(|alike| alike.chars().next()).unwrap_or(c);
    plainly(&name.to_lowercase()).chars().filter(|c| c.is_alphanumeric()).map(fold).collect()
}

/// A game by any of its names, with any house rules after a comma.
pub(super) fn rules_named(name: &str) -> Result<Rules, RulesError> {
    name.parse().or_else(|cause| {
        let (game, house) = name.split_at(name.find(',').unwrap_or(name.len()));
        let ids = Variant::ALL.iter().map(|&variant| (variant, variant.id()));
        let others = NAMES.iter().flat_map(|&(variant, names)| names.iter().map(move |&name| (variant, name)));
        let game = letters(game);
        let (variant, _) = ids.chain(others).find(|(_, name)| letters(name) == game).ok_or(cause)?;
        format!("{variant}{}", plainly(house).to_lowercase()).parse()
    })
}
