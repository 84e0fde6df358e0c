// Cuts a card's blocks into parts, for text that goes on to a second card.
//
// The blocks are a tree whose leaves are sentences, facts, steps and rows. A part is the tree
// pruned to a range of leaves, so a table keeps its head and a step its number.

#let branches = (section: "blocks", aside: "blocks", entry: "blocks", steps: "steps", step: "steps")
#let leaves = (paragraph: "line", facts: "facts", grid: "rows")

#let sentence = regex("(?s).+?(?:[.!?;][\"”’)]*\\s+|[。！？；][”’」』）]*|$)")
#let closing = regex("[，。；！？]")
#let few-words = regex("(?s)\\p{Han}{1,8}\\p{P}*|(?:[^\\p{Han}\\s]+\\s*){1,4}|.")

// A paragraph's line becomes a list of sentences. A very long sentence is cut every few words.
#let sentences(line, sentence: sentence) = {
  let (all, open) = ((), ())
  for part in line {
    if part.is != "run" or part.style == "variable" {
      open.push(part)
      continue
    }
    for found in part.text.matches(sentence) {
      let long = found.text.len() > 300
      for piece in if long { found.text.matches(few-words) } else { (found,) } {
        open.push(part + (text: piece.text))
        if long or found.end < part.text.len() or found.text.ends-with(closing) {
          all.push(open)
          open = ()
        }
      }
    }
  }
  if open != () { all.push(open) }
  all
}

// Each node gets its count of leaves. What heads others is none, and so is never left stranded.
#let counted(node) = {
  if node.is in branches {
    let key = branches.at(node.is)
    let under = node.at(key).map(counted)
    if node.is == "steps" and under.len() > 1 {
      under = under.enumerate(start: 1).map(((number, step)) => step + (number: number))
    }
    node + ((key): under, count: under.map(each => each.count).sum(default: 1))
  } else if node.is in leaves {
    if node.is == "paragraph" { node.line = sentences(node.line) }
    node + (count: node.at(leaves.at(node.is)).len())
  } else {
    node + (count: 1)
  }
}

#let pruned(node, from, to) = {
  if node.is in branches {
    let key = branches.at(node.is)
    let (at, kept) = (0, ())
    for each in node.at(key) {
      if at < to and at + each.count > from { kept.push(pruned(each, from - at, to - at)) }
      at += each.count
    }
    node + ((key): kept, count: kept.map(each => each.count).sum(default: 1))
  } else if node.is in leaves {
    let key = leaves.at(node.is)
    let kept = node.at(key).slice(calc.max(from, 0), calc.min(to, node.count))
    node + ((key): kept, count: kept.len())
  } else {
    node
  }
}

#let rejoined(node) = {
  if node.is == "paragraph" { node.line = node.line.flatten() }
  if node.is in branches {
    node.at(branches.at(node.is)) = node.at(branches.at(node.is)).map(rejoined)
  }
  node
}

// The greatest count up to `most` that holds, looked for around a guess; or 0.
#let greatest(holds, guess, most) = {
  let (low, high, step) = (0, most + 1, 1)
  let next = calc.min(guess, most)
  while high - low > 1 {
    if holds(next) { low = next } else { high = next }
    next = if low == 0 { calc.max(high - step, 1) } else if high > most {
      calc.min(low + step, most)
    } else { calc.quo(low + high, 2) }
    step *= 2
  }
  low
}

// The fewest parts that each satisfy `fits`, as lists of sections; or none.
#let parts-of(sections, fits) = {
  if sections == () { return none }
  let whole = counted((is: "section", blocks: sections))
  let edges(nodes) = nodes.fold((0,), (edges, each) => edges + (edges.last() + each.count,))
  let levels = (edges(whole.blocks), edges(whole.blocks.map(section => section.blocks).join()))
  let (from, taken, parts) = (0, 6, ())
  while from < whole.count {
    // Typst hashes every argument of every call, so trials see only what is just ahead.
    let ahead = pruned(whole, from, from + 200)
    let part(start, end) = rejoined(pruned(ahead, start, end)).blocks
    let at = parts.len()
    taken = greatest(count => fits(part(0, count), at), taken, ahead.count)
    if taken == 0 { return none }
    // A language, a table or a list that would fit on the next card by itself is not cut.
    for edges in levels {
      let start = edges.rev().find(edge => edge <= from + taken) - from
      let end = edges.find(edge => edge >= from + taken) - from
      if 0 < start and start < taken and end <= ahead.count and fits(part(start, end), 1) {
        taken = start
      }
    }
    parts.push(part(0, taken))
    from += taken
  }
  parts
}
