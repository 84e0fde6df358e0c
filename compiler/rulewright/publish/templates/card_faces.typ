// Fits a card's words to its size, and draws its fronts and its back with bleed all round.

#import "blocks.typ": draw-line, look, tongue
#import "card_body.typ": balanced, body, longest-clause
#import "card_layouts.typ"
#import "card_parts.typ": parts-of
#import "theme.typ": accent-of, background-of, fonts, picture, trim-on

#let bleed = 3mm
#let smallest = 7pt

#let design-of(card) = {
  let usual = (back: card_layouts.back, background: _ => none, inset: 0mm)
  if card.template == none { return usual + card_layouts.layouts.at(card.layout) }
  import card.template as own
  usual + dictionary(own) + (inset: 0mm)
}

#let lettered(font, common, size, body) = {
  set text(font: fonts(font, common.theme.font), size: size, fill: luma(10%))
  set text(overhang: false) // Korean words are boxes, and a comma would hang out of each one
  set par(leading: 0.66em, spacing: 0.8em)
  tongue(common.language, body)
}

// What a template is given of any card, front or back.
#let basics(card, common, color) = (
  deck: card.deck,
  deck-title: draw-line(card.deck_title, look()),
  book: draw-line(common.book, look()),
  language: common.language,
  color: color,
  accent: accent-of(color),
  trim: trim-on(color, common.theme),
  background: if common.saving { white } else { background-of(common.theme) },
  title-font: fonts(card.font, common.theme.title_font, common.theme.font),
  emblem: common.theme.emblem,
  ink-saving: common.saving,
  width: common.size.first() * 1mm,
  height: common.size.last() * 1mm,
)

#let with-bleed(given, body) = block(
  width: given.width + 2 * bleed,
  height: given.height + 2 * bleed,
  body,
)

// Its fronts; or the index of a word that is too wide, or -1 where something is too tall.
#let fronts(card, common) = {
  let (face, design) = (card.face, design-of(card))
  let given = basics(card, common, rgb(card.color))
  let scale = calc.min(given.width, given.height) / 63mm
  let margin = if scale < 0.8 { 3.2mm } else { 4.2mm }
  let (width, height) = (given.width - 2 * margin, given.height - 2 * margin)
  let typed = lettered.with(card.font, common)
  let style(size) = look(accent: given.accent, saving: common.saving, least: smallest / size, ground: given.background)
  let drawn(line) = draw-line(line, style(smallest))
  let wide(line, size) = measure(typed(size, drawn(line))).width
  let too-wide(size) = card.words.position(((run, indent, share)) => (
    wide((run,), size) > (width - design.inset - indent * size) * share
  ))

  // A title shrinks to stay on one line, and wraps only when that is not enough.
  let title = face.titles.first().map(part => part + (style: "strong"))
  let across = width - if card.layout == "game" and face.cost != none { 9mm } else { 0mm }
  let headline(line) = measure(typed(10pt, text(font: given.title-font, drawn(line)))).width
  let fitting(line) = 9.8pt * (across / calc.max(headline(line), 1pt))
  let title-size = calc.min(fitting(title), 14pt * calc.max(scale, 0.8))
  if title-size < 11pt {
    let words = card.title_words.map(run => fitting((run + (style: "strong"),)))
    title-size = calc.max(calc.min(11pt, ..words), smallest)
  }

  let figure(given) = if given != none {
    let words = given.line.map(run => run.at("text", default: "")).sum(default: "")
    (
      caption: drawn(given.caption),
      value: drawn(given.line),
      icon: given.icon,
      letters: words.clusters().len(),
      number: if regex("^[0-9]{1,9}$") in words { int(words) },
    )
  }
  let category = figure(face.category)
  given += (
    address: card.address,
    columns: card.columns,
    title: drawn(face.titles.first()),
    subtitle: if face.titles.len() > 1 { drawn(face.titles.last()) },
    title-size: title-size,
    title-room: fitting(title),
    emblem: card.icon,
    category: if category != none [#category.caption · #category.value],
    kind: (if category != none { category.value }, ..face.traits.map(drawn)).filter(part => part != none).join(" · "),
    cost: figure(face.cost),
    corners: face.corners.map(figure),
    brief: card.brief,
    worded: face.sections.flatten() + face.flavour + face.odds != (),
    credit: if card.deck != "" and common.credit != () { balanced(common.credit, style(smallest)) },
    tag: face.tags.map(drawn).join(" · "),
    spare: 0mm,
  )
  let values = face.figures.map(figure)
  let art = if card.art != none { picture(card.art.image, fit: card.art.fit, focus: card.art.focus) }
  let centred = card.brief and card.layout != "stats"
  let part-of(sections, size, at, count) = (
    ..given,
    body: body(sections, style(size), centred),
    image: if at == 0 { art },
    values: if at == 0 { values } else { () },
    figures: if at == 0 { values.map(figure => (figure.caption, figure.value)) } else { () },
    part: at + 1,
    parts: count,
  )
  let front(part, size) = typed(size, (design.front)(part))
  let spare(part, size) = height - measure(front(part, size), width: width).height
  let finished(part, size, spare) = with-bleed(given, {
    let part = part + (spare: spare)
    let background = (design.background)(part)
    place(block(width: 100%, height: 100%, typed(size, background)))
    let safe = block(width: width, height: height, front(part, size))
    place(dx: bleed + margin, dy: bleed + margin, safe)
  })

  let sections-of(..parts) = parts.pos().filter(blocks => blocks != ()).map(blocks => (is: "section", blocks: blocks))
  let flavour = face.flavour.map(line => (is: "paragraph", line: line))
  let with-odds = sections-of(..face.sections, face.odds, flavour)
  let optional = face.odds.any(grid => "figure" in grid.columns)
  let sections = if optional { sections-of(..face.sections, flavour) } else { with-odds }
  let tabled = (face.sections, face.odds).flatten().any(part => part.is == "grid")
  let sizes = (
    if scale > 1 or card.brief and scale > 0.9 { (11pt,) } else { () }
      + if scale > 1 or card.brief and scale > 0.8 { (10pt,) } else { () }
      + if tabled or scale < 0.8 { () } else { (9.2pt,) }
      + (8.5pt, 8pt, 7.5pt, smallest)
  )
  // Centred words are worth slightly smaller type, if that keeps each clause on one line.
  let longest = if centred { longest-clause(face.sections.flatten()) } else { 0 }
  if longest * calc.max(9.2pt, sizes.first() * 0.88) <= width - design.inset { sizes = sizes.filter(size => longest * size <= width - design.inset) }
  // Compact odds are worth smaller type. So is an icon that stands for art, if it gets enough room.
  let art-room = if card.layout == "game" and card.template == none and card.icon != none and art == none { (0.26, 0.16) } else { () }
  for (wanted, share) in if optional { ((with-odds, 0),) } + art-room.map(share => (sections, share)) {
    for size in sizes.filter(size => size > smallest and too-wide(size) == none) {
      let whole = part-of(wanted, size, 0, 1)
      let room = spare(whole, size)
      if room >= given.height * share { return (finished(whole, size, room),) }
    }
  }
  let area = 0
  for size in sizes {
    // Height goes at most with the square of the size, so some sizes are not worth measuring.
    let slack = if size == smallest { 1.5 } else { 1.04 }
    if area * calc.pow(size.pt(), 2) > height.pt() * slack { continue }
    if too-wide(size) != none { continue }
    let whole = part-of(sections, size, 0, 1)
    let room = spare(whole, size)
    if room >= 0pt { return (finished(whole, size, room),) }
    area = (height - room).pt() / calc.pow(size.pt(), 2)
  }
  if too-wide(smallest) != none { return too-wide(smallest) }
  let parts = parts-of(sections, (part, at) => (
    spare(part-of(part, smallest, at, 99), smallest) >= 0pt
  ))
  if parts == none { return -1 }
  // Parts that were cut between whole blocks may have room for larger type again.
  let at-size(size) = parts
    .enumerate()
    .map(((at, sections)) => part-of(sections, size, at, parts.len()))
  let size = sizes.find(size => (
    size == smallest
      or too-wide(size) == none and at-size(size).all(part => spare(part, size) >= 0pt)
  ))
  at-size(size).map(part => finished(part, size, spare(part, size)))
}

// A back is drawn from the deck alone, so that it gives away nothing of its card.
#let back(deck, common) = {
  let given = basics(deck, common, rgb(if type(deck.back) == str { deck.back } else { "#000" }))
  with-bleed(given, {
    if type(deck.back) == int { picture(deck.back) } else {
      lettered(deck.font, common, 9pt, (design-of(deck).back)(given))
    }
  })
}
