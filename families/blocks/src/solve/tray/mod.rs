//! The board as the search sees it: positions are packed keys, and cells are bits.
//!
//! Each place of each kind has a mask of its cells and, for each direction, of the cells that a
//! step would newly cover; so a step is one test. A move repacks only the kind that moved. With
//! a mirror, a position and its image share the lesser of their two keys. That changes no
//! distance to the goal, as the mirror takes moves to moves and goals to goals.

mod neighbours;

use munchhausen_core::bits::Bits;
use munchhausen_core::run::{Reservation, Run, Stop};

use super::super::rules::{Cell, Direction, Position};
use super::packing::Slot;
use super::plan::{Kind, Plan};

pub(super) type Key<const K: usize> = [u64; K];

/// One place that a piece of some kind can take.
#[derive(Clone, Copy)]
pub(super) struct Place<const W: usize> {
    pub(super) cells: Bits<W>,
    /// What a step in each direction newly covers; where there is no such step, `cells`.
    edges: [Bits<W>; 4],
    /// Where a step in each direction leads; where there is no such step, here.
    next: [u16; 4],
    /// The place of its mirror image, among those of the mirror kind.
    image: u16,
    pub(super) is_target: bool,
}

pub(super) struct KindTable<const W: usize, const K: usize> {
    pub(super) places: Vec<Place<W>>,
    pub(super) slots: Vec<Slot>,
    /// The bits of a key that belong to other kinds.
    others: Key<K>,
    image: usize,
}

/// A board of at most `64 * W` open cells, whose positions pack into `K` words.
pub(super) struct Tray<'a, const W: usize, const K: usize> {
    pub(super) plan: &'a Plan<'a>,
    pub(super) kinds: Vec<KindTable<W, K>>,
    /// If keys are sets, the places of all kinds, numbered by their bits; otherwise empty.
    places: Vec<Place<W>>,
    pub(super) vacant: Bits<W>,
    /// The bits that the goal fixes in a key, and their values.
    goal_bits: (Key<K>, Key<K>),
    _memory: Reservation,
}

/// The places that each kind fills.
pub(super) type Filled<const W: usize> = [Bits<W>];

impl<'a, const W: usize, const K: usize> Tray<'a, W, K> {
    pub(super) fn new(plan: &'a Plan<'a>, run: &Run) -> Result<Self, Stop> {
        let places: usize = plan.kinds.iter().map(|kind| kind.anchors.len()).sum();
        let memory = run.reserve((places * size_of::<Place<W>>()) as u64)?;
        let mut open = 0..;
        let number = |&wall: &bool| if wall { 0 } else { open.next().unwrap_or(0) };
        let bit_of: Vec<usize> = plan.board.walls.iter().map(number).collect();
        let mut tray = Self {
            plan,
            kinds: (0..plan.kinds.len()).map(|kind| KindTable::new(plan, kind, &bit_of)).collect(),
            places: Vec::new(),
            vacant: plan.board.vacant.iter().map(|&cell| bit_of[usize::from(cell)]).collect(),
            goal_bits: ([0; K], [0; K]),
            _memory: memory,
        };
        let (mut fixed, mut values) = tray.goal_bits;
        for (kind, table) in plan.kinds.iter().zip(&tray.kinds) {
            if kind.targets.len() == kind.pieces.len() {
                fixed = std::array::from_fn(|word| fixed[word] | !table.others[word]);
                let targets = kind.targets.iter().map(|&anchor| kind.place_of(anchor));
                values = tray.repack(values, table, targets.collect());
            }
        }
        tray.goal_bits = (fixed, values);
        if plan.packing.has_sets() {
            tray.places = tray.places_by_bit();
        }
        Ok(tray)
    }

    fn places_by_bit(&self) -> Vec<Place<W>> {
        let first_bit = |kind: &KindTable<W, K>| kind.others[0].trailing_ones() as u16;
        let mut places = Vec::new();
        for kind in &self.kinds {
            places.extend(kind.places.iter().zip(0..).map(|(place, own)| Place {
                next: place.next.map(|next| first_bit(kind) + next),
                image: first_bit(&self.kinds[kind.image])
                    + if self.plan.mirror.is_some() { place.image } else { own },
                ..*place
            }));
        }
        places
    }

    /// `key` with the pieces of one kind put in `places`.
    #[inline(always)]
    pub(super) fn repack(&self, key: Key<K>, kind: &KindTable<W, K>, places: Bits<W>) -> Key<K> {
        let mut key = std::array::from_fn(|word| key[word] & kind.others[word]);
        for (place, slot) in places.zip(&kind.slots) {
            self.plan.packing.store(&mut key, slot, place);
        }
        key
    }

    /// The key of this very arrangement, whether or not its image has a lesser one.
    #[inline(always)]
    pub(super) fn pack(&self, filled: &Filled<W>) -> Key<K> {
        let kinds = self.kinds.iter().zip(filled);
        kinds.fold([0; K], |key, (kind, &places)| self.repack(key, kind, places))
    }

    /// The kind and the place of each piece.
    #[inline(always)]
    pub(super) fn unpack(&self, key: &Key<K>) -> impl Iterator<Item = (usize, usize)> {
        let packing = &self.plan.packing;
        packing.slots.iter().map(|slot| (slot.kind.into(), packing.place(key, slot)))
    }

    /// The key of the mirror image; `key` itself if there is no mirror.
    pub(super) fn image(&self, key: &Key<K>) -> Key<K> {
        if self.plan.mirror.is_none() {
            return *key;
        }
        self.kinds.iter().fold([0; K], |image, kind| {
            let places = kind.slots.iter().map(|slot| self.plan.packing.place(key, slot));
            let images = places.map(|place| usize::from(kind.places[place].image));
            self.repack(image, &self.kinds[kind.image], images.collect())
        })
    }

    /// The key under which the search knows an arrangement.
    pub(super) fn canonical(&self, key: Key<K>) -> Key<K> {
        key.min(self.image(&key))
    }

    pub(super) fn filled(&self, position: &[Cell]) -> Vec<Bits<W>> {
        let places =
            |kind: &Kind| kind.pieces.iter().map(|&piece| kind.place_of(position[piece])).collect();
        self.plan.kinds.iter().map(places).collect()
    }

    pub(super) fn key(&self, position: &[Cell]) -> Key<K> {
        self.canonical(self.pack(&self.filled(position)))
    }

    /// A position with this key. Like pieces are put in the order of their numbers.
    pub(super) fn position(&self, key: &Key<K>) -> Position {
        let mut position = vec![0; self.plan.packing.slots.len()];
        let pieces = self.plan.kinds.iter().flat_map(|kind| &kind.pieces);
        for (&piece, (kind, place)) in pieces.zip(self.unpack(key)) {
            position[piece] = self.plan.kinds[kind].anchors[place];
        }
        position
    }

    pub(super) fn covered(&self, filled: &Filled<W>) -> Bits<W> {
        let kinds = self.kinds.iter().zip(filled);
        let cells = kinds.flat_map(|(kind, places)| places.map(|place| kind.places[place].cells));
        cells.fold(Bits::NONE, |all, cells| all | cells)
    }

    #[inline]
    pub(super) fn is_goal(&self, key: &Key<K>) -> bool {
        let (fixed, values) = &self.goal_bits;
        (0..K).all(|word| key[word] & fixed[word] == values[word]) && {
            let places = || self.unpack(key).map(|(kind, place)| &self.kinds[kind].places[place]);
            let wanted: usize =
                self.plan.board.groups.iter().map(|group| group.targets.len()).sum();
            places().filter(|place| place.is_target).count() == wanted
                && !places().any(|place| place.cells.meets(self.vacant))
        }
    }
}

impl Kind {
    pub(super) fn place_of(&self, anchor: Cell) -> usize {
        self.anchors.partition_point(|&other| other < anchor)
    }
}

impl<const W: usize, const K: usize> KindTable<W, K> {
    fn new(plan: &Plan, number: usize, bit_of: &[usize]) -> Self {
        let (board, kind) = (plan.board, &plan.kinds[number]);
        let shape = &board.groups[kind.group].shape;
        let image = plan.mirror.as_ref().map_or(number, |mirror| mirror.kinds[number]);
        let nothing = vec![false; board.walls.len()];
        let cells_at = |anchor| board.cells(shape, anchor).map(|cell| bit_of[cell]).collect();
        let place = |&anchor: &Cell| {
            let cells: Bits<W> = cells_at(anchor);
            let steps = Direction::ALL.map(|way| board.slide(shape, anchor, way, &nothing).next());
            Place {
                cells,
                edges: steps.map(|step| step.map_or(cells, |to| !cells & cells_at(to))),
                next: steps.map(|step| kind.place_of(step.unwrap_or(anchor)) as u16),
                image: plan.mirror.as_ref().map_or(0, |mirror| {
                    plan.kinds[image].place_of(mirror.symmetry.anchor(board, shape, anchor)) as u16
                }),
                is_target: kind.targets.contains(&anchor),
            }
        };
        let slots = plan.packing.slots[plan.packing.slots_of_kind[number].clone()].to_vec();
        let mut others = [u64::MAX; K];
        slots
            .iter()
            .map(|slot| plan.packing.bits(slot))
            .for_each(|(word, bits)| others[word] &= !bits);
        Self { places: kind.anchors.iter().map(place).collect(), slots, others, image }
    }
}
