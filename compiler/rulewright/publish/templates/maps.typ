// Draws a board: spaces joined by routes, or a grid of squares or hexagons.

#import "theme.typ": blend, icon, ink-on, regular

#let cell-shape(shape, unit, ..style) = if shape == "hex" {
  let size = unit / calc.cos(30deg)
  box(width: size, height: size, place(top + left, regular(6, size, ..style)))
} else { rect(width: unit, height: unit, ..style) }

// `unit` is the distance between neighbours, and `said` draws a line of words.
#let board(map, unit, look, said) = block(width: map.width * unit, height: map.height * unit, breakable: false, {
  let at(space, body) = place(top + left, dx: (space.x - 1) * unit, dy: (space.y - 1) * unit, box(width: 2 * unit, height: 2 * unit, align(center + horizon, body)))
  let centre(number) = (map.spaces.at(number).x * unit, map.spaces.at(number).y * unit)
  set par(leading: 0.4em, justify: false)
  for stroke in (
    (paint: look.accent.lighten(35%), thickness: unit / 15, cap: "round"),
    (paint: blend(look.accent, 22%, white), thickness: unit / 20, cap: "round"),
  ) {
    for (from, to) in map.routes { place(top + left, line(start: centre(from), end: centre(to), stroke: stroke)) }
  }
  for (from, to) in map.one_way {
    let ((x, y), (far-x, far-y)) = (centre(from), centre(to))
    let angle = calc.atan2((far-x - x) / unit, (far-y - y) / unit)
    let head = box(width: unit / 6, height: unit / 6, place(top + left, regular(3, unit / 6, turn: angle + 90deg, fill: look.accent)))
    at((x: (x + far-x) / 2 / unit, y: (y + far-y) / 2 / unit), head)
  }
  let sorts = map.spaces.filter(space => space.detail != ()).map(space => space.detail.first()).dedup()
  for space in map.spaces {
    let marked = space.detail != ()
    if map.shape == "routes" {
      let sign = if space.icon != none { icon(space.icon, unit * 0.2, look.accent) }
      let fill = if space.color != none { blend(rgb(space.color), 25%, white) } else if marked and look.tint != none { oklch(92%, 0.035, oklch(look.accent).components().at(2) + 67deg * sorts.position(sort => sort == space.detail.first())) } else { white }
      // A small map needs larger words for its size.
      set text(size: calc.min(unit * 0.135, calc.max(unit * 0.085, 9pt)))
      let words = stack(spacing: 0.4em, ..(sign, text(weight: "bold", said(space.title)), if marked { text(size: 0.68em, fill: look.accent, space.detail.map(run => if run.text.len() in range(4, 19) { box(said((run,))) } else { said((run,)) }).join()) }).filter(part => part != none))
      at(space, context block(
        width: unit * 0.72,
        height: calc.max(unit * 0.5, measure(words, width: unit * 0.66).height + unit * 0.1),
        inset: unit * 0.03,
        radius: unit * 0.09,
        fill: fill,
        stroke: unit / if marked { 55 } else { 110 } + look.accent,
        words,
      ))
    } else {
      let fill = if space.color == none { white } else { blend(rgb(space.color), 32%, white) }
      at(space, cell-shape(map.shape, unit, fill: fill, stroke: calc.min(unit / 50, 2pt) + look.accent))
      let is-bare = space.icon == none and not marked and space.title.map(run => run.text.len()).sum(default: 0) < 4
      set text(size: if is-bare { unit * 0.34 } else { calc.min(unit * 0.2, 13pt) }, fill: look.accent)
      at(space, block(width: unit * 0.9, stack(spacing: 0.3em, ..(
        if space.icon != none { icon(space.icon, unit * 0.42, if space.color == none { look.accent } else { space.color }) },
        text(fill: if is-bare and unit > 15mm { blend(look.accent, 35%, fill) } else { luma(45%) }, size: 0.8em, said(space.title)),
        if marked and space.icon == none { text(size: 0.8em, weight: "bold", said(space.detail)) },
      ).filter(part => part != none))))
    }
  }
})

#let legend(map, said) = map.legend.map(sample => box({
  box(baseline: 0.2em, width: 1.1em, height: 1.1em, stroke: 0.4pt + luma(40%), fill: blend(rgb(sample.color), 32%, white))
  if sample.icon != none { h(0.3em) + box(baseline: 0.2em, icon(sample.icon, 1.1em, sample.color)) }
  h(0.4em) + said(sample.title)
})).join(h(1.2em))
