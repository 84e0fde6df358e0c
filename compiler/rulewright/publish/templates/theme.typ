// Colours, fonts and pictures: what cards and sheets make of a book's theme.

#import "pictures.typ"

#let lightness(color) = oklab(color).components().first()
#let is-light(color) = lightness(color) > 72%
#let ink-on(color) = if is-light(color) { luma(8%) } else { white }
#let accent-of(color) = if is-light(color) { color.darken(55%) } else { color }
#let blend(first, share, second) = color.mix((first, share), (second, 100% - share), space: rgb)

// For lines and small type on a field of colour.
#let trim-on(color, theme) = {
  let trim = rgb(if theme.trim == none { "#e2c68c" } else { theme.trim })
  if calc.abs(lightness(color) - lightness(trim)) < 36% { blend(ink-on(color), 85%, color) } else { trim }
}
#let background-of(theme) = rgb(if theme.background == none { "#fdfbf5" } else { theme.background })
#let fonts(..families) = families.pos().filter(family => family != none) + ("Noto Sans CJK JP",)

// An SVG's `currentColor` becomes the ink.
#let icon(number, size, ink) = box(width: size, height: size, {
  set image(width: 100%, height: 100%, fit: "contain")
  pictures.all.at(number)(rgb(ink))
})

// It fills the block that it is put in. Cropping keeps the focus as near the middle as it can.
#let picture(number, fit: "cover", focus: (50, 50)) = layout(room => {
  let drawn = pictures.all.at(number)(none)
  let natural = measure(drawn)
  let scales = (room.width / natural.width, room.height / natural.height)
  let scale = if fit == "cover" { calc.max(..scales) } else { calc.min(..scales) }
  let (width, height) = (natural.width * scale, natural.height * scale)
  let shift(frame, whole, percent) = if whole <= frame { (frame - whole) * percent / 100 } else {
    calc.max(frame - whole, calc.min(0pt, frame / 2 - whole * percent / 100))
  }
  set image(width: width, height: height, fit: "stretch")
  block(width: room.width, height: room.height, clip: true, place(
    top + left,
    dx: shift(room.width, width, focus.first()),
    dy: shift(room.height, height, focus.last()),
    box(width: width, height: height, drawn),
  ))
})

// On one line in the largest type, up to a size, that keeps it to a width. Several words that would
// come out tiny take two lines instead.
#let fitted(body, size, width) = context {
  let natural = measure(text(size: size, body))
  let share = calc.min(1, width / calc.max(natural.width, 1pt))
  let wrapped = text(size: size * calc.min(share * 1.6, 0.8), box(width: width * 1.02, par(leading: 0.3em, body)))
  if share < 0.62 and measure(wrapped).height > natural.height * share * 2.4 { wrapped } else {
    text(size: size * share, box(width: width * 1.02, body))
  }
}

// A regular polygon that fills a square, with a corner at the top unless it is turned.
#let regular(corners, size, turn: 0deg, ..style) = polygon(..style, ..range(corners).map(at => {
  let angle = 360deg * at / corners + turn
  (size / 2 * (1 + calc.sin(angle)), size / 2 * (1 - calc.cos(angle)))
}))
