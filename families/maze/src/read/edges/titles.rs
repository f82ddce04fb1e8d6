//! What the titles of a header mean. Only a whole title counts: `district` is no `dist`.

/// A pair may have one of `END_NOUNS` before or after it, as in `from_node` and `node1`.
const ENDS: [[&str; 2]; 13] = [
    ["from", "to"],
    ["source", "target"],
    ["source", "destination"],
    ["origin", "destination"],
    ["src", "dst"],
    ["src", "dest"],
    ["1", "2"],
    ["u", "v"],
    ["start", "end"],
    ["init", "term"],
    ["tail", "head"],
    ["von", "nach"],
    ["a", "b"],
];
/// The pairs after these are as likely to be the names of two nodes.
const SURE_ENDS: usize = 6;
const END_NOUNS: &str = "node id nodeid vertex name city place station stop stopid";
const KINDS: &str = "edge road link segment shape total travel drive driving walk walking";
const LENGTHS: &str = "length len leng distance dist weight w cost duration time länge laenge \
    entfernung distanz gewicht kosten longueur poids coût distancia distância longitud comprimento \
    peso distanza lunghezza lengte afstand";
const UNITS: &str = "m km mi ft yd cm mm meter meters metre metres kilometer kilometers kilometre \
    kilometres mile miles feet yards mins minute minutes secs seconds hours hrs days";
/// Alone, these may be anything.
const SHORT_UNITS: &str = "s h min sec hr ms usd eur gbp";
const NAMES: &str = "id index idx key osmid fid objectid uid rowid edgeid linkid unnamed0 level0 \
    label timeset interval kind";

pub(super) fn plain(title: &str) -> String {
    title.chars().filter(|sign| sign.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}

fn is_among(words: &str, word: &str) -> bool {
    words.split_whitespace().any(|known| known == word)
}

/// The columns of the two ends, and whether their titles could be nothing but titles.
pub(super) fn ends(titles: &[String]) -> Option<([usize; 2], bool)> {
    let titles = Vec::from_iter(titles.iter().map(|title| plain(title)));
    let column = |name: String| titles.iter().position(|title| *title == name);
    let mut nouns = std::iter::once("").chain(END_NOUNS.split(' '));
    nouns.find_map(|noun| {
        ENDS.iter().enumerate().find_map(|(rank, pair)| {
            let named = |name: &dyn Fn(&str) -> String| {
                Some([column(name(pair[0]))?, column(name(pair[1]))?])
            };
            let ends = named(&|end| format!("{end}{noun}"))
                .or_else(|| named(&|end| format!("{noun}{end}")))?;
            Some((ends, rank < SURE_ENDS))
        })
    })
}

/// Such as `length`, `km`, `Distance (km)` or `travel_time_s`.
pub(super) fn is_length(title: &str) -> bool {
    let title = plain(title);
    let after = |words: &'static str| words.split_whitespace().chain([""]);
    after(KINDS).filter_map(|kind| title.strip_prefix(kind)).any(|rest| {
        let mut units = LENGTHS.split_whitespace().filter_map(|noun| rest.strip_prefix(noun));
        is_among(UNITS, rest)
            || units.any(|unit| {
                let unit = unit.strip_prefix("in").unwrap_or(unit);
                unit.is_empty() || is_among(UNITS, unit) || is_among(SHORT_UNITS, unit)
            })
    })
}

/// An id, an index, or one of Gephi's own columns.
pub(super) fn is_name(title: &str) -> bool {
    let ends_in_id = ["_id", " id", "-id", "Id", "ID"].iter().any(|it| title.ends_with(it));
    ends_in_id || is_among(NAMES, &plain(title))
}

/// Whether the value makes an edge one-way, under a title that may be about that.
pub(super) fn is_one_way(title: &str, value: &str) -> Option<bool> {
    let (one_way, two_way) = match &plain(title)[..] {
        "type" => ("directed", "undirected mutual"),
        "oneway" | "directed" => ("true yes 1", "false no 0"),
        _ => return None,
    };
    let value = value.to_lowercase();
    is_among(one_way, &value).then_some(true).or(is_among(two_way, &value).then_some(false))
}
