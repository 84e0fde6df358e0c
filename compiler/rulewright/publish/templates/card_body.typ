// Draws a card's blocks: as a sheet does, but for odds, rulings and very short texts.

#import "blocks.typ": draw-blocks, draw-line, ems
#import "card_parts.typ": sentences

// Each bar lies behind its number, which takes half the height that a sheet gives it.
#let odds(part, style) = {
  let many = part.columns.len() > 5
  let small = text.with(size: calc.max(if many { 0 } else { 0.88 }, style.least) * 1em)
  let named(line) = small(weight: "bold", fill: style.quiet, draw-line(
    line.map(run => run + (style: "plain")),
    style,
  ))
  let tall = 1.45em
  let bar((chance,)) = block(
    width: 100%,
    height: tall,
    fill: if style.tint != none { style.accent.lighten(93%) },
    {
      let (height, ink) = if style.tint == none { (0.14em, style.bar) } else {
        (tall, style.accent.lighten(66%))
      }
      place(bottom + left, rect(width: chance.share * 100%, height: height, fill: ink))
      if chance.share == 0 { small(fill: style.rule, "—") } else { small(chance.percent) }
    },
  )
  let head = part.head.map(named)
  if head != () {
    head.first() = context block(
      width: calc.min(measure(head.first()).width + 0.1pt, if many { 9mm } else { 13mm }),
      head.first(),
    )
  }
  set par(leading: 0.4em)
  grid(
    columns: (auto,) + (1fr,) * (part.columns.len() - 1),
    column-gutter: if many { 0.12em } else { 0.25em },
    row-gutter: 0.2em,
    align: center + horizon,
    ..head.map(name => grid.cell(align: center + bottom, inset: (bottom: 0.3em), name)),
    ..part
      .rows
      .map(((name, ..bars)) => (pad(x: 0.3em, draw-line(name, style)), ..bars.map(bar)))
      .join(),
  )
}

#let clause-ends = ("\\p{Hiragana}、", "、").map(comma => regex("(?s).*?(?:[，。；：！？…]+|" + comma + ")[”’）」』]*|.+"))

#let has-clauses(line) = line.first().at("language", default: "").starts-with(regex("zh|ja"))

// In ems, of paragraphs in Chinese or Japanese.
#let longest-clause(blocks) = calc.max(0, ..blocks.filter(part => has-clauses(part.line)).map(part => sentences(part.line, sentence: clause-ends.last()).map(ems)).flatten())

// A sentence or two, centred, in lines of about one length.
#let balanced(line, style) = layout(room => {
  let words = draw-line(line, style)
  // Chinese and Japanese could break anywhere, but read best broken between clauses, if each fits a line.
  let clauses = if has-clauses(line) {
    let boxed(ends) = sentences(line, sentence: ends).map(clause => box(draw-line(clause, style)))
    let ends = clause-ends.find(ends => boxed(ends).all(clause => measure(clause).width <= room.width))
    if ends != none { boxed(ends) }
  }
  if clauses != none {
    align(center, clauses.join(h(0.3em, weak: true)))
  } else {
    let tall(share) = measure(words, width: room.width * share).height
    // A very long word would run out of a narrower measure.
    let free = line.all(run => regex("[^\\s\\p{Han}\\p{Hiragana}\\p{Katakana}]{13}") not in run.at("text", default: ""))
    let share = (70%, 78%, 86%, 93%, 100%).find(share => (
      share == 100% or free and tall(share) <= tall(100%)
    ))
    align(center, block(width: share, words))
  }
})

#let is-styled(part, style) = part.is == "paragraph" and part.line.any(run => run.at("style", default: "") == style)

#let drawn-block(part, style, brief) = block(width: 100%, spacing: 1.05em, {
  if is-styled(part, "flavour") {
    text(size: (style.small)(0.9), balanced(part.line, style))
  } else if brief {
    balanced(part.line, style)
  } else if part.is == "grid" and part.columns.slice(1).dedup() == ("chance",) {
    odds(part, style)
  } else if (
    part.is == "paragraph" and part.line.all(run => run.at("style", default: "") == "quiet")
  ) {
    text(size: calc.max(0.82, style.least) * 1em, draw-line(part.line, style))
  } else {
    draw-blocks((part,), style)
  }
})

#let body(sections, style, brief) = {
  let apart = align(center, line(length: 30%, stroke: 0.4pt + style.accent.lighten(45%)))
  sections
    .map(section => section.blocks.map(part => drawn-block(part, style, brief)).join())
    .join(block(width: 100%, spacing: 1em, apart))
}
