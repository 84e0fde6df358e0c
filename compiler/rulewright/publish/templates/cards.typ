// Lays finished cards out on pages. A page that becomes a picture has a note of its file name.

#import "card_faces.typ": back, bleed, fronts

#let data = json(bytes(sys.inputs.data))
#let (common, backs) = (data.common, data.backs)
#let (width, height) = common.size.map(side => side * 1mm)
#let (paper-width, paper-height) = data.paper.map(side => side * 1mm)
#let kept = if data.bleed { bleed } else { 0mm }

#set document(title: data.name)
#set text(font: "Noto Sans CJK JP")
#set page(margin: 0mm, fill: white)

// A card at x and y, with so much of its bleed showing on each side.
#let laid(face, x, y, left: 0mm, top: 0mm, right: 0mm, bottom: 0mm) = place(
  dx: x - left,
  dy: y - top,
  block(
    width: width + left + right,
    height: height + top + bottom,
    clip: true,
    place(dx: left - bleed, dy: top - bleed, face),
  ),
)

#let alone(face, name: none) = page(width: width + 2 * kept, height: height + 2 * kept, {
  if name != none [#metadata(name) <note>]
  laid(face, kept, kept, left: kept, top: kept, right: kept, bottom: kept)
})

#let with-copies(cards) = (
  cards.map(card => card.fronts.map(front => (front: front, back: card.back)) * card.copies).join()
)

// ---- For a printer at home: neighbours share a cut ---------------------------------------------

#let (across, down) = (
  calc.floor((paper-width - 14mm) / width),
  calc.floor((paper-height - 14mm) / height),
)
#let (left-edge, top-edge) = (
  (paper-width - across * width) / 2,
  (paper-height - down * height) / 2,
)

#let crop-marks = {
  set line(stroke: 0.3pt + black)
  for column in range(across + 1) {
    for y in (top-edge - 6mm, paper-height - top-edge + 2mm) {
      place(line(start: (left-edge + column * width, y), length: 4mm, angle: 90deg))
    }
  }
  for row in range(down + 1) {
    for x in (left-edge - 6mm, paper-width - left-edge + 2mm) {
      place(line(start: (x, top-edge + row * height), length: 4mm))
    }
  }
}

// The sheet is turned over its long edge, so a back lies in the opposite column.
#let sheet(faces, mirrored) = page(width: paper-width, height: paper-height, {
  let cell(at) = {
    let column = calc.rem(at, across)
    (if mirrored { across - 1 - column } else { column }, calc.quo(at, across))
  }
  let taken = range(faces.len()).map(cell)
  for (face, (column, row)) in faces.zip(taken) {
    let spill(dx, dy) = if (column + dx, row + dy) in taken { 0mm } else { 1.5mm }
    let (x, y) = (left-edge + column * width, top-edge + row * height)
    laid(face, x, y, left: spill(-1, 0), top: spill(0, -1), right: spill(1, 0), bottom: spill(0, 1))
  }
  // Bare cards have no edge of colour to cut along once the crop marks are off.
  if not mirrored and common.saving {
    for (column, row) in taken {
      let outline = rect(width: width, height: height, stroke: 0.15pt + luma(70%))
      place(dx: left-edge + column * width, dy: top-edge + row * height, outline)
    }
  }
  crop-marks
})

#let sheets(cards) = for group in with-copies(cards).chunks(across * down) {
  sheet(group.map(card => card.front), false)
  if backs { sheet(group.map(card => card.back), true) }
}

// ---- For a print shop, and for screens ---------------------------------------------------------

#let pages(cards) = for card in with-copies(cards) {
  alone(card.front)
  if backs { alone(card.back) }
}

#let by-deck(cards) = {
  let decks = (:)
  for card in cards {
    if card.deck not in decks { decks.insert(card.deck, ()) }
    decks.at(card.deck).push(card)
  }
  decks
}

#let pictures(cards) = for (deck, cards) in by-deck(cards) {
  let one-back = cards.all(card => card.back == cards.first().back)
  let named(..words) = words.pos().filter(word => word != "").join("-")
  for card in cards {
    for (at, front) in card.fronts.enumerate(start: 1) {
      alone(front, name: named(deck, card.address, if at > 1 { str(at) } else { "" }))
    }
    if backs and (not one-back or deck == "") {
      alone(card.back, name: named(deck, card.address, "back"))
    }
  }
  if backs and one-back and deck != "" { alone(cards.first().back, name: deck + ".back") }
}

// Tabletop Simulator shows a sheet's last place to those who may not see a card, so that is a back.
#let tabletop(cards) = for (deck, cards) in by-deck(cards) {
  if deck == "" {
    alone(cards.first().fronts.first(), name: "credits")
    continue
  }
  let one-back = cards.all(card => card.back == cards.first().back)
  for (number, group) in with-copies(cards).chunks(69).enumerate(start: 1) {
    let across = calc.clamp(group.len(), 2, 10)
    let down = calc.max(calc.ceil((group.len() + 1) / across), 2)
    let name = (
      deck + "-" + str(number) + "." + str(across) + "x" + str(down) + "." + str(group.len())
    )
    for side in if one-back { ("front",) } else { ("front", "back") } {
      page(width: across * width, height: down * height, {
        [#metadata(if side == "front" { name } else { name + ".back" }) <note>]
        for (at, card) in group.enumerate() {
          laid(card.at(side), calc.rem(at, across) * width, calc.quo(at, across) * height)
        }
        laid(group.first().back, (across - 1) * width, (down - 1) * height)
      })
    }
  }
  if one-back { alone(cards.first().back, name: deck + ".back") }
}

#context {
  let (cards, unfit) = ((), "")
  for (at, card) in data.cards.enumerate() {
    let made = fronts(card, common)
    if type(made) == int { unfit += " " + str(at) + "," + repr(made).replace("−", "-") }
    let (deck, deck_title, font, template, ..) = card
    let shared = (
      deck: deck,
      deck_title: deck_title,
      font: font,
      template: template,
      back: card.back,
    )
    cards.push((
      deck: deck,
      address: card.address,
      copies: card.copies,
      fronts: made,
      back: if backs { back(shared, common) },
    ))
  }
  assert(unfit == "", message: "unfit" + unfit)
  (sheets: sheets, pages: pages, pictures: pictures, tabletop: tabletop).at(data.layout)(cards)
}
