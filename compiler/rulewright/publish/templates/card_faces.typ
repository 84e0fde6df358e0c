// Fits a card's words to its size, and draws its fronts and its back with bleed all round.

#import "blocks.typ": draw-line, look, tongue
#import "card_body.typ": balanced, body
#import "card_design.typ"
#import "card_parts.typ": parts-of
#import "pictures.typ"

#let bleed = 3mm
#let margin = 4.2mm
#let smallest = 7pt

#let design-of(card) = {
  if card.template == none { return dictionary(card_design) }
  import card.template as own
  (back: card_design.back, background: _ => none) + dictionary(own)
}

#let picture(number) = if number != none {
  set image(width: 100%, height: 100%, fit: "cover")
  pictures.all.at(number)
}

#let accent-of(color) = if card_design.is-light(color) { color.darken(55%) } else { color }

#let lettered(font, language, size, body) = {
  set text(
    font: (font, "Noto Sans CJK JP").filter(each => each != none),
    size: size,
    fill: luma(10%),
  )
  set text(overhang: false) // Korean words are boxes, and a comma would hang out of each one
  set par(leading: 0.66em, spacing: 0.8em)
  tongue(language, body)
}

// What a template is given of any card, front or back.
#let basics(card, common, color) = (
  deck: card.deck,
  deck-title: draw-line(card.deck_title, look()),
  book: draw-line(common.book, look()),
  language: common.language,
  color: color,
  accent: accent-of(color),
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
  let (width, height) = (given.width - 2 * margin, given.height - 2 * margin)
  let typed = lettered.with(card.font, common.language)
  let style(size) = look(accent: given.accent, saving: common.saving, least: smallest / size)
  let drawn(line) = draw-line(line, style(smallest))
  let wide(line, size) = measure(typed(size, drawn(line))).width
  let too-wide(size) = card.words.position(((run, indent, share)) => (
    wide((run,), size) > (width - indent * size) * share
  ))

  // A title shrinks to stay on one line, and wraps only when that is not enough.
  let scale = given.width / 63mm
  let title = face.titles.first().map(part => part + (style: "strong"))
  let fitting(line) = 9.8pt * (width / calc.max(wide(line, 10pt), 1pt))
  let title-size = calc.min(fitting(title), 14pt * scale)
  if title-size < 11pt {
    let words = card.title_words.map(run => fitting((run + (style: "strong"),)))
    title-size = calc.max(calc.min(11pt, ..words), smallest)
  }

  given += (
    address: card.address,
    columns: card.columns,
    title: drawn(face.titles.first()),
    subtitle: if face.titles.len() > 1 { drawn(face.titles.last()) },
    title-size: title-size,
    category: drawn(face.category),
    brief: card.brief,
    credit: if card.deck != "" and common.credit != () { balanced(common.credit, style(smallest)) },
    tag: face.tags.map(drawn).join(" · "),
  )
  let figures = face.figures.map(fact => (drawn(fact.caption), drawn(fact.line)))
  let (brief, art) = (card.brief, picture(card.image))
  let part-of(sections, size, at, count) = (
    ..given,
    body: body(sections, style(size), brief),
    image: if at == 0 { art },
    figures: if at == 0 { figures } else { () },
    part: at + 1,
    parts: count,
  )
  let front(part, size) = typed(size, (design.front)(part))
  let spare(part, size) = height - measure(front(part, size), width: width).height
  let finished(part, size, spare) = with-bleed(given, {
    let background = (design.background)(part + (spare: spare))
    place(block(width: 100%, height: 100%, typed(size, background)))
    let safe = block(width: width, height: height, front(part, size))
    place(dx: bleed + margin, dy: bleed + margin, safe)
  })

  let sections = face
    .sections
    .filter(blocks => blocks != ())
    .map(blocks => (is: "section", blocks: blocks))
  let tabled = face.sections.flatten().any(part => part.is == "grid")
  let sizes = (
    if scale > 1 or card.brief { (11pt, 10pt) } else { () }
      + if tabled { () } else { (9.5pt,) }
      + (8.5pt, 8pt, 7.5pt, smallest)
  )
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
      lettered(deck.font, common.language, 9pt, (design-of(deck).back)(given))
    }
  })
}
