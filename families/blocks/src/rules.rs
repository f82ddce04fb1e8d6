//! The rules: pieces, positions, moves and the goal. The solver and the checker share only this.

use std::collections::VecDeque;

use super::Metric;

/// A cell's number, counted along the rows from the top left.
pub(super) type Cell = u16;

/// Where each piece is, by its anchor: the first of its cells.
pub(super) type Position = Vec<Cell>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Direction {
    Up,
    Down,
    Left,
    Right,
}

impl Direction {
    pub(super) const ALL: [Self; 4] = [Self::Up, Self::Down, Self::Left, Self::Right];

    pub(super) fn offset(self) -> (i32, i32) {
        match self {
            Self::Up => (0, -1),
            Self::Down => (0, 1),
            Self::Left => (-1, 0),
            Self::Right => (1, 0),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize, serde::Deserialize)]
pub(super) struct Shape {
    /// Each cell as (x, y) from the anchor, in reading order.
    pub(super) offsets: Vec<(i32, i32)>,
    /// It cannot move left or right.
    pub(super) locked_x: bool,
    /// It cannot move up or down.
    pub(super) locked_y: bool,
}

impl Shape {
    /// The shape of some points, of which there is at least one, free to move every way.
    pub(super) fn of(points: impl IntoIterator<Item = (i32, i32)>) -> Self {
        let mut points: Vec<_> = points.into_iter().collect();
        points.sort_unstable_by_key(|&(x, y)| (y, x));
        let (left, top) = points[0];
        let offsets = points.iter().map(|(x, y)| (x - left, y - top)).collect();
        Self { offsets, locked_x: false, locked_y: false }
    }

    /// Whether its cells hang together by their sides.
    pub(super) fn is_polyomino(&self) -> bool {
        let (mut joined, mut apart) = (vec![self.offsets[0]], self.offsets[1..].to_vec());
        while let Some((x, y)) = joined.pop() {
            joined.extend(apart.extract_if(.., |(a, b)| (*a - x).abs() + (*b - y).abs() == 1));
        }
        apart.is_empty()
    }

    pub(super) fn may_move(&self, direction: Direction) -> bool {
        match direction {
            Direction::Left | Direction::Right => !self.locked_x,
            Direction::Up | Direction::Down => !self.locked_y,
        }
    }
}

/// Pieces that are interchangeable.
#[derive(Clone, Debug)]
pub(super) struct Group {
    pub(super) shape: Shape,
    pub(super) names: Vec<char>,
    /// The goal wants one of the group anchored at each of these cells, which are in order.
    pub(super) targets: Vec<Cell>,
}

/// A puzzle without its position. Pieces are numbered group by group.
#[derive(Clone, Debug)]
pub(super) struct Board {
    pub(super) width: i32,
    pub(super) height: i32,
    pub(super) walls: Vec<bool>,
    pub(super) groups: Vec<Group>,
    /// The goal wants these cells empty.
    pub(super) vacant: Vec<Cell>,
    pub(super) metric: Metric,
}

impl Board {
    pub(super) fn point(&self, cell: Cell) -> (i32, i32) {
        (i32::from(cell) % self.width, i32::from(cell) / self.width)
    }

    /// The cell at a point, unless that is a wall or off the board.
    pub(super) fn open_cell(&self, (x, y): (i32, i32)) -> Option<Cell> {
        let inside = (0..self.width).contains(&x) && (0..self.height).contains(&y);
        inside.then(|| (y * self.width + x) as Cell).filter(|&cell| !self.walls[usize::from(cell)])
    }

    /// The name and the shape of each piece.
    pub(super) fn pieces(&self) -> impl Iterator<Item = (char, &Shape)> {
        self.groups.iter().flat_map(|group| group.names.iter().map(|&name| (name, &group.shape)))
    }

    /// The number and the shape of the piece with this name.
    pub(super) fn piece(&self, name: char) -> Option<(usize, &Shape)> {
        let mut numbered = self.pieces().enumerate();
        numbered.find(|(_, piece)| piece.0 == name).map(|(number, piece)| (number, piece.1))
    }

    /// Each group with its part of a position.
    pub(super) fn by_group<'a>(
        &'a self,
        mut position: &'a [Cell],
    ) -> impl Iterator<Item = (&'a Group, &'a [Cell])> {
        self.groups.iter().map(move |group| {
            let (anchors, rest) = position.split_at(group.names.len());
            position = rest;
            (group, anchors)
        })
    }

    /// The cells of a shape that lies within the board.
    pub(super) fn cells(&self, shape: &Shape, anchor: Cell) -> impl Iterator<Item = usize> {
        shape.offsets.iter().map(move |(x, y)| (i32::from(anchor) + y * self.width + x) as usize)
    }

    /// Whether a shape anchored at a point keeps off the walls and the `taken` cells.
    pub(super) fn fits(&self, shape: &Shape, (x, y): (i32, i32), taken: &[bool]) -> bool {
        let mut cells = shape.offsets.iter().map(|(dx, dy)| self.open_cell((x + dx, y + dy)));
        cells.all(|cell| cell.is_some_and(|cell| !taken[usize::from(cell)]))
    }

    pub(super) fn mark(&self, taken: &mut [bool], shape: &Shape, anchor: Cell, is_taken: bool) {
        self.cells(shape, anchor).for_each(|cell| taken[cell] = is_taken);
    }

    /// The cells that pieces cover.
    pub(super) fn taken(&self, position: &[Cell]) -> Vec<bool> {
        let mut taken = vec![false; self.walls.len()];
        for ((_, shape), &anchor) in self.pieces().zip(position) {
            self.mark(&mut taken, shape, anchor, true);
        }
        taken
    }

    /// The cells that all pieces but one cover.
    pub(super) fn obstacles(&self, position: &[Cell], piece: usize, shape: &Shape) -> Vec<bool> {
        let mut taken = self.taken(position);
        self.mark(&mut taken, shape, position[piece], false);
        taken
    }

    /// The anchors that a piece passes as it slides straight on, until something is in its way.
    pub(super) fn slide(
        &self,
        shape: &Shape,
        from: Cell,
        direction: Direction,
        obstacles: &[bool],
    ) -> impl Iterator<Item = Cell> {
        let ((x, y), (dx, dy)) = (self.point(from), direction.offset());
        (1..)
            .map(move |cells| (x + cells * dx, y + cells * dy))
            .take_while(move |&to| shape.may_move(direction) && self.fits(shape, to, obstacles))
            .map(|(x, y)| (y * self.width + x) as Cell)
    }

    /// Where one move in `metric` can take a piece.
    pub(super) fn destinations(
        &self,
        shape: &Shape,
        from: Cell,
        obstacles: &[bool],
        metric: Metric,
    ) -> Vec<Cell> {
        let slides = |from, most| {
            let along = move |direction| self.slide(shape, from, direction, obstacles).take(most);
            Direction::ALL.into_iter().flat_map(along)
        };
        let most = if metric == Metric::Straight { usize::MAX } else { 1 };
        let mut reached: Vec<Cell> = slides(from, most).collect();
        if metric == Metric::Piece && !reached.is_empty() {
            let mut seen = vec![false; self.walls.len()];
            reached.iter().chain([&from]).for_each(|&cell| seen[usize::from(cell)] = true);
            let mut done = 0;
            while let Some(&cell) = reached.get(done) {
                let unseen = |&to: &Cell| !std::mem::replace(&mut seen[usize::from(to)], true);
                reached.extend(slides(cell, 1).filter(unseen));
                done += 1;
            }
        }
        reached
    }

    /// For each cell, the fewest moves that take a piece there from one of `starts` when it is
    /// alone on the board.
    pub(super) fn moves_alone(&self, shape: &Shape, starts: &[Cell]) -> Vec<Option<u16>> {
        let nothing = vec![false; self.walls.len()];
        let mut moves = vec![None; self.walls.len()];
        starts.iter().for_each(|&start| moves[usize::from(start)] = Some(0));
        let mut queue: VecDeque<_> = starts.iter().map(|&start| (start, 0)).collect();
        // In the piece metric a whole journey is one move, so single steps find it sooner.
        let whole_journey = self.metric == Metric::Piece;
        let metric = if whole_journey { Metric::Step } else { self.metric };
        while let Some((from, so_far)) = queue.pop_front() {
            let further = if whole_journey { 1 } else { so_far + 1 };
            for to in self.destinations(shape, from, &nothing, metric) {
                if moves[usize::from(to)].is_none() {
                    moves[usize::from(to)] = Some(further);
                    queue.push_back((to, further));
                }
            }
        }
        moves
    }

    /// A group with a target that none of its pieces could reach even alone, as in "A or B".
    pub(super) fn stranded(&self, position: &[Cell]) -> Option<String> {
        let named = self.by_group(position).filter(|(group, _)| !group.targets.is_empty());
        let mut stranded = named.filter(|(group, anchors)| {
            let moves = self.moves_alone(&group.shape, anchors);
            group.targets.iter().any(|&target| moves[usize::from(target)].is_none())
        });
        let names = stranded.next()?.0.names.iter().map(char::to_string);
        Some(names.collect::<Vec<_>>().join(" or "))
    }

    pub(super) fn is_goal(&self, position: &[Cell]) -> bool {
        let placed = |(group, anchors): (&Group, &[Cell])| {
            group.targets.iter().all(|target| anchors.contains(target))
        };
        self.by_group(position).all(placed) && {
            let taken = self.taken(position);
            self.vacant.iter().all(|&cell| !taken[usize::from(cell)])
        }
    }

    /// The same puzzle with one group for each shape that the goal ignores. Telling such pieces
    /// apart multiplies the positions, and changes no solution.
    pub(super) fn merged(&self, position: &[Cell]) -> (Self, Position) {
        let mut merged: Vec<(Group, Position)> = Vec::new();
        for (group, anchors) in self.by_group(position) {
            let is_twin = |other: &Group| {
                group.targets.is_empty() && other.targets.is_empty() && other.shape == group.shape
            };
            match merged.iter_mut().find(|(other, _)| is_twin(other)) {
                Some((twin, its_anchors)) => {
                    twin.names.extend(&group.names);
                    its_anchors.extend(anchors);
                }
                None => merged.push((group.clone(), anchors.to_vec())),
            }
        }
        let (groups, anchors): (Vec<_>, Vec<_>) = merged.into_iter().unzip();
        (Self { groups, ..self.clone() }, anchors.concat())
    }
}
