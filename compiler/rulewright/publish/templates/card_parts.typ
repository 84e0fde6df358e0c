// Cuts a card's blocks into parts, for text that goes on to a second card.
//
// The blocks are a tree whose leaves are sentences, facts, steps and rows. A part is the tree
// pruned to a range of leaves, so a table keeps its head and a step its number.

#let branches = (section: "blocks", aside: "blocks", entry: "blocks", steps: "steps", step: "steps")
#let leaves = (paragraph: "line", facts: "facts", grid: "rows")

#let sentence = regex("(?s).+?(?:[.!?;][\"”’)]*\\s+|[。！？；][”’」』）]*|$)")
#let word = regex("(?s)\\p{Han}\\p{P}*|[^\\p{Han}\\s]+\\s*|.")

// A paragraph's line becomes a list of sentences. A very long sentence becomes its words.
#let sentences(line) = {
  let (all, open) = ((), ())
  for part in line {
    if part.is != "run" or part.style == "variable" { open.push(part); continue }
    for found in part.text.matches(sentence) {
      let long = found.text.len() > 300
      for piece in if long { found.text.matches(word) } else { (found,) } {
        open.push(part + (text: piece.text))
        if long or found.end < part.text.len() { all.push(open); open = () }
      }
    }
  }
  if open != () { all.push(open) }
  all
}

// Each node gets its count of leaves. A step's own line is one, before those under it.
#let counted(node) = {
  if node.is in branches {
    let key = branches.at(node.is)
    let under = node.at(key).map(counted)
    if node.is == "steps" and under.len() > 1 {
      under = under.enumerate(start: 1).map(((number, step)) => step + (number: number))
    }
    let own = int(node.is == "step" or (under == () and node.is != "section"))
    node + ((key): under, own: own, count: own + under.map(each => each.count).sum(default: 0))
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
    let (at, kept) = (node.own, ())
    for each in node.at(key) {
      if at < to and at + each.count > from { kept.push(pruned(each, from - at, to - at)) }
      at += each.count
    }
    node + ((key): kept)
  } else if node.is in leaves {
    let key = leaves.at(node.is)
    let kept = node.at(key).slice(calc.max(from, 0), calc.min(to, node.count))
    node + ((key): if node.is == "paragraph" { kept.flatten() } else { kept })
  } else {
    node
  }
}

// The fewest parts that each satisfy `fits`, as lists of sections; or none.
#let parts-of(sections, fits) = {
  let whole = counted((is: "section", blocks: sections))
  let edges = (0,)
  for each in whole.blocks.map(section => section.blocks).flatten() { edges.push(edges.last() + each.count) }
  let (from, parts) = (0, ())
  while from < whole.count {
    let holds(to) = fits(pruned(whole, from, to).blocks, parts.len())
    let (low, step) = (from, 1)
    while low + step <= whole.count and holds(low + step) { low += step; step *= 2 }
    while step > 1 {
      step = calc.quo(step, 2)
      if low + step <= whole.count and holds(low + step) { low += step }
    }
    if low == from { return none }
    // A table or a list that would fit on the next card by itself is not cut.
    let (start, end) = (edges.rev().find(edge => edge <= low), edges.find(edge => edge >= low))
    if from < start and start < low and fits(pruned(whole, start, end).blocks, 1) { low = start }
    parts.push(pruned(whole, from, low).blocks)
    from = low
  }
  if parts != () { parts }
}
