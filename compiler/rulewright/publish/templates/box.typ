// The first page of a print-and-play file: what the other pages are, and how to make them up.

#import "piece.typ": *

#show: piece.with(data.contents.words.title, size: 10pt * calc.min(1, paper.width / 180mm))
#set page(margin: paper.width * 0.09)

#let fill = rgb(data.theme.color)
#let trim = trim-on(fill, data.theme)

#block(width: 100%, fill: fill, outset: 0mm, inset: (x: 12mm, y: paper.height * 0.055), radius: 2mm, below: 2em, {
  set align(center)
  if data.theme.emblem != none { block(below: 7mm, icon(data.theme.emblem, paper.height * 0.15, trim)) }
  block(below: 6mm, titled(size: 3.4em, fill: ink-on(fill), said(cover.title)))
  text(fill: trim, tracking: 0.08em, (data.contents.words.title, cover.edition).filter(line => line != ()).map(said).join(" · "))
})

#text(size: 1.1em, draw-blocks(cover.blocks, ink))

#block(above: 1.8em, contents(data.contents))
#v(1fr)
#small-print(size: 7pt)
