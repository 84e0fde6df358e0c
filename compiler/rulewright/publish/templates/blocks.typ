// Draws the lines and blocks of blocks.py, for sheets and cards alike.
//
// Sizes are in em and no font or page is set here. An author's words arrive as strings, which
// Typst never reads as markup.

#import "maps.typ": board, legend
#import "theme.typ": blend, icon, regular

// `anchors` holds the addresses that this document has labels for, and so can link to. No type is
// set smaller than `least` times the size around it.
#let look(accent: rgb("#8c2332"), saving: false, anchors: (:), least: 0, ground: white) = (
  least: least,
  small: size => calc.max(size, least) * 1em,
  accent: accent,
  quiet: luma(38%),
  rule: luma(80%),
  tint: if saving { none } else { blend(accent, 7%, ground) },
  bar: if saving { luma(55%) } else { accent.lighten(30%) },
  exact: false,
  linked: anchors != (:),
  // A function, since Typst would hash a long dictionary again at every call that is handed it.
  has: address => address in anchors,
)

#let tongue(language, body) = {
  let (lang, ..rest) = language.split("-")
  let region = rest.find(part => part.len() == 2)
  if lang == "zh" and region == none { region = if "Hant" in rest { "tw" } else { "cn" } }
  text(lang: if lang.len() in (2, 3) { lang } else { "en" }, region: region, body)
}

// ---- Within a line ---------------------------------------------------------------------------

#let pip-places = (
  ((1, 1),),
  ((0, 2), (2, 0)),
  ((0, 2), (1, 1), (2, 0)),
  ((0, 0), (0, 2), (2, 0), (2, 2)),
  ((0, 0), (0, 2), (1, 1), (2, 0), (2, 2)),
  ((0, 0), (0, 1), (0, 2), (2, 0), (2, 1), (2, 2)),
)

#let die(pips) = box(baseline: 0.2em, inset: (x: 0.08em), box(
  width: 1.15em,
  height: 1.15em,
  radius: 0.22em,
  fill: white,
  stroke: 0.065em + luma(15%),
  for (x, y) in pip-places.at(pips - 1) {
    place(top + left, dx: 0.19em + x * 0.28em, dy: 0.19em + y * 0.28em, circle(radius: 0.105em, fill: luma(10%)))
  },
))

// Any other die is its outline around its number of sides.
#let polyhedron(name) = {
  let (corners, turn, scale) = (d4: (3, 0deg, 1.5), d6: (4, 45deg, 1.6), d8: (4, 0deg, 1.45), d12: (5, 0deg, 1.35)).at(name, default: (6, if name == "d20" { 0deg } else { 30deg }, 1.35))
  let drop = if corners == 3 { 0.14em } else { 0em }
  box(width: 1.45em, height: 1em, baseline: 0.14em, {
    place(center + horizon, dy: drop, box(width: scale * 1em, height: scale * 1em, place(top + left, regular(corners, scale * 1em, turn: turn, fill: luma(15%)))))
    place(center + horizon, dy: drop, text(size: 0.68em, weight: "bold", fill: white, if name == "d100" { "%" } else { name.slice(1) }))
  })
}

#let clock(count, size, filled) = box(width: size, height: size, baseline: size / 2 - 0.36em, {
  let ink = 0.07em + luma(20%)
  place(top + left, circle(radius: size / 2, stroke: ink, fill: white))
  let rim(step) = (size / 2 * (1 + calc.sin(step * 10deg)), size / 2 * (1 - calc.cos(step * 10deg)))
  if filled > 0 {
    let end = 36 * calc.min(filled / count, 1)
    place(top + left, polygon(fill: luma(45%), (size / 2, size / 2), ..range(calc.ceil(end)).map(rim), rim(end)))
  }
  for spoke in range(if count > 1 { count } else { 0 }) {
    place(top + left, line(start: (size / 2, size / 2), length: size / 2, angle: 360deg * spoke / count - 90deg, stroke: ink))
  }
})

#let boxes(part, look, size: 0.85em) = {
  if part.shape == "clock" { return clock(part.count, size * 2.3, part.filled) }
  range(part.count)
    .map(at => box(
      width: size,
      height: size,
      baseline: size / 2 - 0.36em,
      radius: if part.shape == "dot" { 50% } else { 0.12em },
      fill: if at < part.filled { luma(45%) } else { white },
      stroke: (
        thickness: 0.07em,
        paint: luma(20%),
        dash: if at >= part.count - part.dashed { "densely-dotted" },
      ),
    ))
    .chunks(if part.count > 12 { 5 } else { 12 })
    .map(group => box(group.join(h(0.22em))))
    .join(h(0.6em, weak: true) + sym.zws)
}

// The bar lies under its figures.
#let chance(part, look) = box(width: 100%, inset: (top: 0.12em, bottom: 0.42em), baseline: 0.42em, {
  place(left + bottom, dy: 0.4em, rect(width: 100%, height: 0.22em, fill: luma(93%)))
  place(left + bottom, dy: 0.4em, rect(width: part.share * 100%, height: 0.22em, fill: look.bar))
  text(size: (look.small)(0.9), fill: if part.share == 0 { luma(65%) } else { luma(9%) }, if part.share == 0 { "–" } else { part.percent })
  if look.exact { h(0.7em) + text(size: (look.small)(0.75), fill: look.quiet, part.fraction) }
})

// No taller than a letter, so that it leaves the spacing of lines alone.
#let inline-icon(number, ink) = box(width: 1.2em, height: 0.7em, place(center + horizon, icon(number, 1.02em, ink)))

#let range-sign = regex("^[~〜～]|[~〜～]$")
#let number-range = regex("\\d+ ?[–~〜～] ?\\d+")
#let bare-punctuation = regex("^\\P{L}*[、。，：；！？]\\P{L}*$")

#let styled(run, words, look) = {
  let sign = if run.icon != none { inline-icon(run.icon, look.accent) }
  if run.style == "icon" { return sign }
  if run.style == "die" { return polyhedron(words) }
  // The ends of a range may be runs of their own, as where the author quotes a const.
  let body = tongue(run.language, words.replace("\t", " ").replace(range-sign, sign => "\u{2060}" + sign.text + "\u{2060}"))
  // Punctuation with no character beside it has no script, and would keep the font's Japanese form.
  if run.language.starts-with("zh") and bare-punctuation in words {
    body = text(script: "hani", body)
  }
  if number-range in words {
    body = {
      show number-range: box
      body
    }
  }
  if run.style == "emphasis" {
    body = text(weight: "bold", fill: look.accent, body)
  } else if run.style == "flavour" {
    // Chinese and Korean have no italics, and keep their font.
    let latin = (name: "Libertinus Serif", covers: "latin-in-cjk")
    body = context text(font: (latin,) + (text.font,).flatten(), style: "italic", size: if run.language.match(regex("^(zh|ko|ja)")) == none { 1.12em } else { 1em }, fill: look.quiet, body)
  } else if run.style == "strong" {
    body = text(weight: "bold", body)
  } else if run.style == "quiet" {
    body = text(fill: look.quiet, body)
  } else if run.style == "struck" {
    body = strike(text(fill: look.quiet, body))
  } else if run.style == "variable" {
    body = h(0.1em) + box(
      inset: (x: 0.28em),
      outset: (y: 0.2em),
      radius: 0.3em,
      stroke: 0.06em + look.accent,
      text(size: (look.small)(0.88), weight: "bold", fill: look.accent, body),
    ) + h(0.1em)
  }
  if run.target != none and (look.has)(run.target) {
    body = link(label(run.target), text(fill: look.accent, body))
  } else if run.target != none and look.least == 0 {
    body = text(fill: look.accent, body)
  }
  if sign == none { body } else if words.len() < 25 { box(sign + body) } else { sign + body }
}

#let drawn(part, look) = {
  if part.is == "run" {
    styled(part, part.text, look)
  } else if part.is == "face" {
    die(part.pips)
  } else if part.is == "chance" {
    chance(part, look)
  } else if part.is == "boxes" {
    boxes(part, look)
  } else {
    box(width: if part.size == "number" { 3.2em } else { 1fr }, height: 1em, baseline: 0.2em, stroke: (bottom: 0.06em + luma(45%)))
  }
}

#let letter-last = regex("\\p{L} ?$")
#let last-two = regex("(\\d[\\dd]* ?|\\p{Han})[\\p{Han}\\p{Hiragana}]\\p{P}*$")

// Korean breaks between words only, and a particle stays with the name before it.
#let draw-line(line, look) = {
  if not line.any(part => part.is == "run" and part.language.starts-with("ko")) {
    // In Chinese and Japanese, no character is left alone on a last line.
    let (line, last) = (line, line.at(-1, default: (:)))
    while line.len() > 1 and last.is == "run" and last.text.len() <= 15 and line.at(-2) + (text: "") == last + (text: "") {
      last.text = line.remove(-2).text + last.text
      line.last() = last
    }
    let tail = if last.at("style", default: none) in ("plain", "quiet") and last.text.len() > 15 { last.text.match(last-two) }
    if tail == none { return for part in line { drawn(part, look) } }
    // Typst spaces a digit from a character, but not across the edge of a box.
    let head = last.text.slice(0, tail.start)
    let apart = if tail.text.first() in "0123456789" and head.ends-with(letter-last) { h(0.25em, weak: true) }
    return for part in line.slice(0, -1) { drawn(part, look) } + styled(last, if apart == none { head } else { head.trim(at: end) }, look) + apart + box(styled(last + (icon: none), tail.text, look))
  }
  let word = none
  for part in line {
    if part.is != "run" or "\n" in part.text {
      if word != none { box(word) }
      word = none
      drawn(part, look)
      continue
    }
    for (at, piece) in (if part.style in ("variable", "icon") { (part.text,) } else { part.text.split(" ") }).enumerate() {
      if at > 0 {
        if word != none { box(word) }
        word = none
        " "
      }
      if piece != "" { word += styled(if at > 0 { part + (icon: none) } else { part }, piece, look) }
    }
  }
  if word != none { box(word) }
}

// ---- Blocks ----------------------------------------------------------------------------------

#let gap = 0.75em

// About how wide a line is. Measuring it would take several times as long.
#let ems(line) = line.map(run => {
  let words = run.at("text", default: "")
  let drawn = run.is == "face" or run.at("icon", default: none) != none
  0.58 * words.clusters().len() + 0.21 * (words.len() - words.clusters().len()) - 0.3 * (words.split(" ").len() - 1) + 1.3 * int(drawn)
}).sum(default: 0)

// About how many lines blocks, or steps, take in a column.
#let lines(parts) = parts.map(part => {
  let own = calc.ceil(ems(part.at("line", default: part.at("title", default: ()))) / 23)
  let rows = part.at("rows", default: ()).map(row => 0.4 + calc.ceil(ems(row.flatten()) / 23))
  let inner = ("blocks", "facts", "steps", "footnotes").map(key => part.at(key, default: ())).join()
  rows.sum(default: 0) + own + lines(inner) + if part.is == "map" { 30 } else { 0 }
}).sum(default: 0)

// A long caption runs on into its line, so that it neither wraps nor squeezes the others.
#let draw-facts(facts, look) = grid(
  columns: (auto, 1fr),
  row-gutter: 0.62em,
  ..facts
    .map(fact => {
      let caption = text(size: (look.small)(0.92), weight: "bold", fill: look.accent, draw-line(fact.caption, look))
      let words = draw-line(fact.line, look)
      if ems(fact.caption) > 6 { grid.cell(colspan: 2, par(hanging-indent: 1em, caption + h(0.7em, weak: true) + sym.zws + words)) } else {
        (grid.cell(inset: (top: 0.06em, right: 0.7em), caption), words)
      }
    })
    .flatten(),
)

#let draw-steps(steps, look, depth: 0) = grid(
  columns: (if depth > 0 { 0.9em } else if steps.len() > 1 or "number" in steps.first() { 1.35em } else { 0em }, 1fr),
  row-gutter: 0.62em,
  ..steps
    .enumerate(start: 1)
    .map(((number, step)) => (
      text(fill: look.accent, weight: "bold", if depth > 0 { "–" } else if steps.len() > 1 or "number" in step { str(step.at("number", default: number)) }),
      if step.steps == () { draw-line(step.line, look) } else {
        block(sticky: true, below: 0.62em, draw-line(step.line, look))
        block(above: 0.62em, draw-steps(step.steps, look, depth: depth + 1))
      },
    ))
    .flatten(),
)

#let draw-grid(part, look, sticky: false) = {
  // Fractions are for a column or two of odds, where every row has a short one.
  let chances = part.rows.flatten().filter(each => each.is == "chance" and each.share not in (0, 1))
  let look = look + (exact: look.least == 0 and part.columns.filter(sort => sort == "chance").len() < 3 and chances.all(each => each.fraction != ""))
  let odds = ("chance" in part.columns or "figure" in part.columns) and "wide" not in part.columns
  let widths = part.columns.enumerate().map(((at, sort)) => {
    let short = sort == "narrow" and part.rows.all(row => ems(row.at(at)) < 11)
    // The corner of a two-way table wraps before its cells do.
    let corner = if at == 0 and part.head != () and part.columns.slice(1) == ("wide",) * (part.columns.len() - 1) and part.columns.len() > 3 { ems(part.head.first()) } else { 0 }
    if short and corner > 6 { calc.max(corner * 0.5, ..part.rows.map(row => ems(row.first()))) * 1em + 0.8em } else if short or sort == "figure" and not odds { auto } else if sort == "chance" and not odds { 6.4em } else { 1fr }
  })
  let cells(row) = {
    // Only a row that a column might not hold is split, and all its cells must allow it.
    row.zip(part.columns).map(((line, sort)) => table.cell(breakable: ems(row.flatten()) > 350, {
      set text(size: (look.small)(0.88), fill: if odds { luma(10%) } else { look.quiet }) if sort == "figure"
      draw-line(line, look)
    }))
  }
  let named(line) = text(size: (look.small)(0.82), weight: "bold", fill: look.quiet, draw-line(line, look))
  let aligned = part.columns.enumerate().map(((at, sort)) => if sort == "figure" { if odds { center } else { right } } else if (
    at > 0 and sort != "chance" and not odds and part.rows.all(row => ems(row.at(at)) < 2.5)
  ) { center } else { left })
  let head = if part.head != () {
    (table.header(..part.head.zip(aligned).map(((line, side)) => table.cell(align: bottom + side, named(line)))),)
  }
  let long = part.rows.len() > (if odds and look.least == 0 { 13 } else { 4 }) or ems(part.rows.flatten()) > 300
  set par(justify: false)
  let padding = if part.rows.len() > 20 { 0.3em } else { 0.45em }
  set text(size: (look.small)(0.86)) if "wide" in part.columns and part.columns.filter(sort => sort == "narrow").len() > 2
  block(spacing: gap, breakable: long, sticky: sticky and part.rows.len() < 13, table(
    columns: widths,
    align: aligned.map(side => horizon + side),
    inset: (x, y) => if not odds { (left: if x > 0 { 0.55em } else { 0.1em }, right: 0.3em, y: padding) } else if "figure" in part.columns { (x: 0.2em, y: 0.26em) } else {
      (x: if part.columns.at(x) == "narrow" { 0.5em } else { 0.25em }, top: if y == 1 { 0.35em } else { 0.11em }, bottom: if y == 0 { 0.4em } else { 0.11em })
    },
    fill: (_, y) => if odds and "figure" in part.columns and calc.odd(y) { look.tint },
    stroke: (_, y) => (
      top: if y == 0 { none } else if y == 1 and head != none { 0.07em + look.accent } else if odds { none } else { 0.04em + look.rule },
    ),
    ..head,
    ..part.rows.map(cells).join(),
    ..if not odds { (table.hline(stroke: 0.04em + look.rule),) },
  ))
}

#let draw-map(part, look) = layout(room => {
  let said(line) = draw-line(line, look)
  align(center, board(part, calc.min(room.width / part.width, 200mm / part.height, if part.shape == "routes" { 30mm } else { 12mm }), look, said))
  legend(part, said)
})

#let rulings(entry, look) = for note in entry.footnotes {
  set text(size: (look.small)(0.88), fill: luma(28%))
  block(spacing: gap, breakable: false, grid(columns: (1.3em, 1fr), text(fill: look.accent, "※"), draw-line(note.line, look)))
}

#let page-of(address) = context counter(page).at(label(address)).first()

#let anchor(entry, look) = if look.linked [#metadata(none)#label(entry.address)]

// It breaks at its dots, rather than within what they part.
#let dotted(line, look) = {
  let pieces = ((),)
  for run in line {
    for (at, words) in run.text.split(" · ").enumerate() {
      if at > 0 { pieces.push(()) }
      pieces.last().push(run + (text: words) + if at > 0 { (icon: none) })
    }
  }
  pieces.enumerate(start: 1).map(((number, piece)) => {
    let words = draw-line(piece, look) + if number < pieces.len() { "\u{a0}·" }
    if ems(piece) < 10 { box(words) } else { words }
  }).join(" ")
}

// How a list's entries are all set: the width of their titles, and whether their tags end a line.
#let lined-up(blocks) = {
  let entries = blocks.filter(part => part.is == "entry")
  let widest = calc.max(0, ..entries.map(entry => ems(entry.title)))
  let stepped = entries.any(entry => entry.blocks.any(inner => inner.is == "steps"))
  let tags = entries.filter(entry => entry.blocks != () and entry.tag != ()).map(entry => ems(entry.tag))
  (if widest < 6.5 and not stepped { (widest + 0.9) * 1em }, tags.sum(default: 0) > 7 * tags.len())
}

#let draw-blocks(blocks, look, manner: auto) = for (at, (part, (width, tags-apart))) in blocks.zip((if manner == auto { lined-up(blocks) } else { manner },) * blocks.len()).enumerate() {
  // The few lines that bring in a table stay with it, and a table with its odds.
  let sticky = look.linked and blocks.slice(at + 1, calc.min(at + 4, blocks.len())).any(later => later.is == "grid")
  if part.is == "paragraph" {
    block(spacing: gap, sticky: sticky, draw-line(part.line, look))
  } else if part.is == "facts" {
    block(spacing: gap, sticky: sticky, draw-facts(part.facts, look))
  } else if part.is == "steps" {
    block(spacing: gap, draw-steps(part.steps, look))
  } else if part.is == "grid" {
    draw-grid(part, look, sticky: sticky and blocks.at(at + 1).is == "grid")
  } else if part.is == "map" {
    block(spacing: gap, draw-map(part, look))
  } else if part.is == "aside" and part.blocks == () and part.address != none and (look.has)(part.address) {
    block(spacing: gap, text(size: 0.94em, draw-line(part.title, look) + text(fill: look.accent)[~→~#page-of(part.address)]))
  } else if part.is == "aside" {
    block(spacing: gap, width: 100%, breakable: lines((part,)) > 10, fill: look.tint, stroke: (left: 0.16em + look.accent), inset: (x: 0.7em, y: 0.6em), {
      set text(size: (look.small)(0.94))
      block(sticky: part.blocks != (), below: 0.6em, draw-line(part.title, look))
      draw-blocks(part.blocks, look)
    })
  } else {
    // An entry within an entry: its first paragraph runs on from its title.
    let runs-on = part.blocks != () and part.blocks.first().is == "paragraph"
    let rest = part.blocks.slice(int(runs-on))
    let title = anchor(part, look) + text(weight: "bold", draw-line(part.title, look))
    let opening = (
      if part.tag != () { text(size: (look.small)(0.9), fill: look.quiet, dotted(part.tag, look)) },
      if runs-on { draw-line(part.blocks.first().line, look) },
    ).filter(each => each != none)
    let apart = h(0.7em, weak: true) + sym.zws
    let after-tag = if tags-apart or ems(part.tag) > 14 { linebreak() } else { apart }
    block(spacing: 0.85em, breakable: lines((part,)) > 10, if width == none {
      block(sticky: rest != (), par(hanging-indent: 1em, title + apart + opening.join(after-tag)))
      if rest + part.footnotes != () { block(above: gap, inset: (left: 1em), draw-blocks(rest, look) + rulings(part, look)) }
    } else {
      grid(columns: (width, 1fr), title, opening.join(after-tag) + draw-blocks(rest, look) + rulings(part, look))
    })
  }
}
