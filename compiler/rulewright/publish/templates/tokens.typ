// Tokens to cut out, a set at a time.

#import "piece.typ": *

#show: piece.with(data.title)
#set page(margin: 12mm)

#let token(token, shape, size) = {
  let fill = rgb(token.color)
  let (ink, trim) = (ink-on(fill), trim-on(fill, data.theme))
  let said(line) = draw-line(line, look(accent: ink))
  let rounding = if shape == "round" { 50% } else { size * 0.06 }
  let name(share) = fitted(text(weight: "bold", said(token.title)), size * share, size * if shape == "round" { 0.66 } else { 0.8 })
  let sign(share) = if token.icon != none { icon(token.icon, size * share, trim) }
  let rows = if token.figures != () {
    let width = size * 0.84 / token.figures.len()
    (sign(0.3), name(0.1), grid(columns: (width,) * token.figures.len(), row-gutter: size * 0.03, ..token.figures.map(figure => (
      text(size: size * 0.17, weight: "bold", said(figure.line))
    )), ..token.figures.map(figure => fitted(text(fill: trim, said(figure.caption)), size * 0.072, width * 0.92))))
  } else if token.value != none {
    (sign(0.34), text(size: size * if token.icon == none { 0.42 } else { 0.27 }, weight: "bold", token.value), if token.icon == none { name(0.13) })
  } else { (sign(0.44), name(if token.icon == none { 0.2 } else { 0.125 })) }
  set text(fill: ink, top-edge: "cap-height", bottom-edge: "baseline")
  box(width: size, height: size, radius: rounding, fill: fill, clip: token.image != none, {
    if token.image != none { picture(token.image) } else {
      place(center + horizon, rect(width: size * 0.92, height: size * 0.92, radius: rounding, stroke: size * 0.012 + trim))
      place(center + horizon, stack(spacing: size * 0.06, ..rows.filter(row => row != none)))
    }
  })
}

#masthead(data.title, cover.title)

#for each in data.sets {
  let (size, count) = (each.size * 1mm, each.tokens.map(one => one.copies).sum())
  block(breakable: count * each.size * each.size > 25000, above: 1.4em, {
    entry-head(said(each.title), tag: ((is: "run", text: "× " + str(count), language: "en", style: "plain", target: none, icon: none),))
    block(sticky: true, draw-blocks(each.blocks, ink))
    grid(
      columns: calc.max(1, int((paper.width - 22.5mm) / (size + 1.5mm))),
      gutter: 1.5mm,
      ..each.tokens.map(one => (token(one, each.shape, size),) * one.copies).flatten(),
    )
  })
}

#v(1fr)
#small-print(size: 5.5pt)
