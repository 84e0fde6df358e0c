// The board, as large as a page lets it be.

#import "piece.typ": *

#show: piece.with(data.titles.board)
#set page(paper: "a4", flipped: data.map.width >= data.map.height * 1.15, margin: 12mm)

#one-page(cover.title, data.titles.board, align(horizon, draw-map(data.map, ink, filling: true)))
