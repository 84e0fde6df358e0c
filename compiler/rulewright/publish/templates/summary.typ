// One leaf for the table: two sides of three columns, in the fullest form that fits.

#import "piece.typ": *

#show: piece.with(data.titles.summary)
#set page(paper: "a4", flipped: true, margin: (x: 12mm, y: 11mm))

#let gutter = 7mm
#let space = 1.3 // between entries, in em

#let drawn-entry(entry, size) = block(width: 100%, {
  set text(size: size)
  entry-head(text(fill: ink.accent, said(entry.title)))
  draw-blocks(entry.blocks, ink)
})

// Entries stay whole. Gives six columns at most, and whether every entry found room in them.
#let packed(sized, height, size) = {
  let (columns, used, whole) = (((),), 0pt, true)
  for (body, tall) in sized {
    if tall > height or (used + tall > height and columns.len() == 6) {
      whole = false
      continue
    }
    if used + tall > height { (columns, used) = (columns + ((),), 0pt) }
    columns.last().push(body)
    used += tall + size * space
  }
  (columns, whole)
}

#layout(room => {
  let width = (room.width - 2 * gutter) / 3
  let frame = (masthead(cover.title, data.titles.summary), small-print())
  let height = room.height - frame.map(part => measure(part, width: room.width).height).sum() - 30pt
  let tries = ((0, 9pt), (0, 8pt), (1, 8.5pt), (1, 7.6pt), (2, 8.3pt), (2, 7.6pt), (3, 8.3pt), (3, 7.5pt), (3, 7pt), (4, 8.5pt), (4, 7.7pt), (4, 7pt))
  for (at, (leaf, size)) in tries.enumerate() {
    let bodies = data.leaves.at(leaf).map(entry => drawn-entry(entry, size))
    let sized = bodies.map(body => (body, measure(body, width: width).height))
    let (columns, whole) = packed(sized, height, size)
    if not whole and at + 1 < tries.len() { continue }
    // Columns of about one length look meant, where a last short one looks left over.
    let sides = calc.ceil(columns.len() / 3)
    for shorter in range(if whole { 45 } else { 100 }, 100, step: 3) {
      let (even, fits) = packed(sized, height * shorter / 100, size)
      if fits and even.len() <= 3 * sides {
        columns = even
        break
      }
    }
    for (side, three) in columns.chunks(3).enumerate() {
      block(height: room.height, spacing: 0pt, one-page(cover.title, data.titles.summary, {
        grid(columns: (width,) * 3, column-gutter: gutter, ..three.map(each => stack(spacing: size * space, ..each)))
        if (leaf > 1 or not whole) and side + 1 == sides { place(bottom + right, text(size: 7pt, fill: ink.accent, said(data.titles.see_reference))) }
      }))
    }
    break
  }
})
