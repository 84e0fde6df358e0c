// The first page of a print-and-play file: what the other pages are, and how to make them up.

#import "piece.typ": *

#show: piece.with(data.contents.words.title, size: 10pt * calc.min(1, paper.width / 180mm))
#set page(margin: paper.width * 0.09)

#let fill = rgb(data.theme.color)
#let trim = trim-on(fill, data.theme)

#let field(height) = block(width: 100%, height: height, fill: fill, inset: (x: 12mm, y: paper.height * 0.055), radius: 2mm, spacing: 0pt, align(center + horizon, {
  if data.theme.emblem != none { block(below: 7mm, icon(data.theme.emblem, if height == auto { paper.height * 0.15 } else { height * 0.38 }, trim)) }
  block(below: 6mm, titled(size: 3.4em, fill: ink-on(fill), said(cover.title)))
  text(fill: trim, tracking: 0.08em, (data.contents.words.title, cover.edition).filter(line => line != ()).map(said).join(" · "))
}))

#let rest = block(spacing: 0pt, inset: (top: 2em), {
  text(size: 1.1em, draw-blocks(cover.blocks, ink))
  block(above: 1.8em, below: 2.4em, contents(data.contents))
  small-print(size: 7pt)
})

// The field of colour takes the room that the words leave.
#layout(room => {
  let (least, words) = (field(auto), rest).map(part => measure(part, width: room.width).height)
  field(if least + words < room.height - 2pt { room.height - words - 2pt } else { auto }) + rest
})
