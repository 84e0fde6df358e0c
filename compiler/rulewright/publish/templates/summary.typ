// One leaf for the table: two sides of columns, in the fullest form that fits. If none does, the
// last takes more sides.

#import "piece.typ": *

#let title = if data.title == none { data.titles.summary } else { data.title }
#let across = if paper.height < 260mm { 2 } else { 3 }

#show: piece.with(title)
#set page(flipped: true, margin: (x: 12mm, y: 11mm))

#let gutter = 7mm
#let space = 1.3 // between entries, in em

#let head(entry, mark: none) = {
  let sign = data.icons.at(entry.address, default: none)
  let named = said(entry.title.map(run => run + (icon: none)))
  entry-head(text(fill: ink.accent, if sign != none { inline-icon(sign, ink.accent) + h(0.25em) } + named + mark), tag: entry.tag)
}

// What is never cut between columns: an entry, or a few items of a long list. Each has the space
// above it, and the heading that it needs at the top of a column.
#let pieces(entry) = {
  let first = entry.blocks.position(part => part.is == "entry")
  let cut = if first == none or lines((entry,)) < 18 { entry.blocks.len() } else { calc.min(first + 2, entry.blocks.len()) }
  let drawn = draw-blocks.with(manner: lined-up(entry.blocks))
  let again = head(entry + (tag: ()), mark: " …")
  let later = entry.blocks.slice(cut).chunks(2).map(some => (drawn(some, ink), 0.85, again))
  ((head(entry) + drawn(entry.blocks.slice(0, cut), ink), space, none), ..later)
}

// Columns of at most this height, unless one piece is taller.
#let packed(sized, height) = {
  let (columns, used) = ((), height)
  for (body, above, tall, headed, taller) in sized {
    if used + above + tall > height {
      columns.push(headed)
      used = taller
    } else {
      columns.last() += v(above) + body
      used += above + tall
    }
  }
  columns
}

#layout(room => {
  let width = (room.width - (across - 1) * gutter) / across
  let rest = text(size: 7pt, fill: ink.accent, said(data.titles.see_reference))
  let frame(width, body) = block(width: width, height: room.height, spacing: 0pt, one-page(cover.title, title, body + place(bottom + right, rest)))
  let height(width) = room.height - (masthead(cover.title, title), small-print()).map(part => measure(part, width: width).height).sum() - 28pt
  let sized(leaf, size, width: width) = leaf.map(pieces).join().map(((body, above, again)) => {
    let (body, headed) = (body, again + body).map(body => block(width: 100%, spacing: 0pt, text(size: size, flush(body))))
    (body, above * size, measure(body, width: width).height, headed, measure(headed, width: width).height)
  })
  let (full, tallest) = (data.leaves.first(), height(room.width))
  let fits(sized, most, height) = sized.all(piece => piece.last() <= height) and packed(sized, height).len() <= most

  // What fits in one column is printed as slips, one for each player.
  let slip = room.width / across - 24mm * (across - 1) / across
  let small = lines(full) < 45
  for size in if small { (12pt, 11pt, 10pt, 9pt, 8pt) } else { () } {
    let sized = sized(full, size, width: slip)
    if not fits(sized, 1, height(slip)) { continue }
    let cuts = for at in range(1, across) { place(top + left, dx: at * (slip + 24mm) - 12mm, dy: -11mm, line(angle: 90deg, length: paper.width, stroke: cut-line)) }
    return cuts + stack(dir: ltr, spacing: 24mm, ..(frame(slip, packed(sized, height(slip)).first()),) * across)
  }

  // One side is handier than two, while the type stays easy to read.
  let tries = (14pt, 13pt, 12pt, 11pt, 10pt, 9pt, 8.5pt, 8pt).map(size => (full, size, 1))
  for leaf in data.leaves {
    tries += (12pt, 11pt, 10pt, 9.5pt, 9pt, 8.5pt, 8pt, 7.5pt, 7pt).filter(size => size >= 8pt or leaf == data.leaves.last()).map(size => (leaf, size, 2))
  }
  // Counting lines spares measuring what is far too long.
  let found = tries.find(((leaf, size, sides)) => lines(leaf) * size.pt() * size / 11 < sides * across * tallest and fits(sized(leaf, size), sides * across, tallest))
  let (leaf, size, _) = if found == none { (data.leaves.last(), 8pt, none) } else { found }
  let sized = sized(leaf, size)
  if sized.any(piece => piece.last() > tallest) {
    return masthead(cover.title, title) + columns(across, gutter: gutter, text(size: size, leaf.map(entry => head(entry) + draw-blocks(entry.blocks, ink)).join()) + small-print())
  }
  // Columns of about one length look meant, where a last short one looks left over.
  let most = across * calc.ceil(packed(sized, tallest).len() / across)
  let share = range(31, 101, step: 3).find(share => fits(sized, most, tallest * share / 100))
  for some in packed(sized, tallest * share / 100).chunks(across) {
    frame(room.width, grid(columns: (width,) * across, column-gutter: gutter, ..some))
  }
})
