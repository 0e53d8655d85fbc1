// The book that `purrzle booklet --out FILE.pdf` sets. To change it, copy it to site/book/book.typ
// in your data folder. docs/books.md says what `book` holds.

#let book = json(bytes(sys.inputs.book))
#let words = book.words
#let (width, height) = (book.paper.width * 1mm, book.paper.height * 1mm)
#let puzzles = book.sections.map(section => section.puzzles).join()
#let has-credits = puzzles.any(one => one.credit != "")
#let grey = luma(30%)
#let gap = 6mm
// The band at the top of every page, which holds a heading or else the running head.
#let head = 13mm
// A thicker book hides more of each page in its binding.
#let sheets = puzzles.len() / book.puzzles.per_page + puzzles.len() / book.answers.per_page
#let gutter = if sheets < 280 { 18mm } else if sheets < 660 { 20mm } else { 24mm }

#let picture(svg, side) = image(bytes(svg), width: side, height: side)
#let is-left() = calc.even(here().page())

// As large as `size`, or as much smaller as it takes to fit, so that no words are ever cut off.
#let fitted(body, size, room) = layout(area => {
  let size = size
  while size > 3pt and measure(text(size, body), width: area.width).height > room { size *= 0.95 }
  text(size, body)
})

// A word that is longer than a line may break anywhere.
#let breakable(title) = {
  show regex("\\S{20,}"): word => word.text.clusters().map(box).join()
  title
}

#let is-blank() = query(<blank>).any(one => one.location().page() == here().page())
#let outer() = if is-left() { left } else { right }
#let aside(words, room) = text(fill: grey, style: "italic", fitted(words, 10pt, room))

#let running-head = context {
  let part = query(heading).filter(one => one.location().page() <= here().page()).at(-1, default: none)
  if part != none and part.location().page() < here().page() and not is-blank() {
    let name = align(bottom + outer(), aside(part.body, head - 5mm))
    move(dy: head, block(height: head, width: 100%, inset: (bottom: 3.5mm), name))
  }
}

#let foot = context if not is-blank() {
  place(top + center, block(width: 100% - 24mm, align(center, aside(breakable(book.title), 5mm))))
  place(top + outer(), text(10pt, counter(page).display("1")))
}

#set document(title: book.title)
#set text(font: ("Libertinus Serif", "DejaVu Sans"), size: 11pt, lang: book.language.split("-").first())
#set page(
  width: width,
  height: height,
  margin: (inside: gutter, outside: 13mm, top: 11mm, bottom: 19mm),
  header-ascent: 0pt,
  footer-descent: 4.5mm,
)
#show heading: title => block(height: head, width: 100%, spacing: 0pt, inset: (bottom: 3mm), {
  block(height: 100%, width: 100%, stroke: (bottom: 0.75pt), inset: (bottom: 2mm), {
    align(bottom, fitted(strong(title.body), 20pt, head - 5.5mm))
  })
})

#let anchor(kind, number) = [#metadata(none)#label(kind + str(number))]
#let pointer(kind, number, phrase) = context {
  let target = locate(label(kind + str(number)))
  text(0.85em, fill: grey, phrase.replace("{page}", str(target.page())))
}

// A caption is a label, a level, a credit and where to turn. Any but the first and last may be none.
#let puzzle-caption(shows-level, number, one) = (
  anchor("puzzle", number) + one.label,
  if shows-level { one.level },
  if one.credit != "" { text(0.9em, emph(breakable(one.credit))) },
  pointer("answer", number, words.answer_on),
)
#let answer-caption(number, one) = (
  anchor("answer", number) + one.label, none, none, pointer("puzzle", number, words.puzzle_on),
)

#let captioned-above(svg, (name, level, credit, turn), side, room) = block(width: side, {
  let line = text(1.15em, strong(name)) + h(0.7em) + level + h(1fr) + " " + box(turn)
  let lines = (fitted(line, 11pt, 4.5mm), if credit != none { fitted(credit, 11pt, room - 6mm) })
  block(height: room, width: 100%, spacing: 0pt, inset: (bottom: 1.6mm), {
    align(bottom + left, stack(spacing: 1.5mm, ..lines.filter(line => line != none)))
  })
  picture(svg, side)
})

// The board keeps to the outer edge, where the hand is not in the binding's way.
#let captioned-beside(svg, (name, level, credit, turn), side) = context {
  let name = text(if name.children.last().text.len() < 5 { 2em } else { 1.15em }, strong(name))
  let lines = (name, level, credit, turn).filter(line => line != none).map(block.with(below: 2.5mm)).join()
  let caption = align(top + outer(), fitted(lines, 11pt, side))
  let (columns, cells) = ((1fr, side), (caption, picture(svg, side)))
  if is-left() { (columns, cells) = (columns.rev(), cells.rev()) }
  grid(columns: columns, column-gutter: 4mm, ..cells)
}

// One page of boards, as large as they can be.
#let sheet(boards, shape, top, caption, art) = page(grid(rows: (head, 1fr), columns: 1fr, top, layout(area => {
  let (across, down) = (shape.across, calc.quo(shape.per_page, shape.across))
  let (wide, high) = ((area.width + gap) / across - gap, (area.height + gap) / down - gap)
  let room = if art == "picture" and has-credits { 11.5mm } else { 6mm }
  let cell((number, one)) = if wide - high > 25mm {
    captioned-beside(one.at(art), caption(number, one), high)
  } else {
    captioned-above(one.at(art), caption(number, one), calc.min(wide, high - room), room)
  }
  grid(columns: (1fr,) * across, rows: (high,) * down, gutter: gap, align: center + horizon, ..boards.map(cell))
})))

#let part(title, boards, shape, caption, art) = for (at, some) in boards.chunks(shape.per_page).enumerate() {
  sheet(some, shape, if at == 0 { heading(title) }, caption, art)
}

#if book.cover != false {
  let cover = book.cover
  page(align(center, {
    v(1.2fr)
    if cover.logo_is_title { image(bytes(cover.logo), width: 80%) } else {
      set par(leading: 0.45em)
      set text(hyphenate: false)
      fitted(strong(breakable(book.title)), width / 4.6mm * 1pt, height / 5)
    }
    if book.subtitle != "" { block(above: 7mm, fitted(breakable(book.subtitle), 16pt, 14mm)) }
    v(1fr)
    picture(cover.picture, width * 0.46)
    v(1fr)
    text(16pt, cover.count)
    block(above: 4mm, text(12pt, cover.levels))
    v(1.2fr)
    if cover.logo != none and not cover.logo_is_title {
      image(bytes(cover.logo), width: 40mm, height: 14mm, fit: "contain")
    }
    fitted(cover.imprint.map(breakable).join(linebreak()), 10pt, 20mm)
  }))
}

#set page(header: running-head, footer: foot)

#if book.cover != false {
  show outline.entry: entry => block(above: 1.3em, text(13pt, entry))
  page(outline(title: words.contents))
}

#for rules in book.rules {
  let title = words.rules + if book.rules.len() > 1 { ": " + rules.title }
  let steps = layout(area => {
    let down = calc.ceil(rules.example.len() / 2)
    let (wide, high) = ((area.width - gap) / 2, (area.height + 4mm) / down - 4mm)
    let said(at, step) = text(if width < 180mm { 9.5pt } else { 11pt }, par(leading: 0.5em, [*#(at + 1).* #step.words]))
    let longest = calc.max(..rules.example.enumerate().map(one => measure(said(..one), width: wide).height))
    let side = calc.min(wide, high - longest - 3mm)
    let cell((at, step)) = stack(spacing: 2.5mm, picture(step.picture, side), said(at, step))
    grid(columns: (1fr, 1fr), column-gutter: gap, row-gutter: 5mm, ..rules.example.enumerate().map(cell))
  })
  page(grid(
    rows: (head, auto, 1fr),
    columns: 1fr,
    heading(title),
    pad(top: 1mm, bottom: 4mm, {
      list(spacing: 0.8em, tight: false, ..rules.lines, words.promise)
      block(above: 6mm, text(13pt, strong(words.example)))
    }),
    steps,
  ))
}

#let numbered = puzzles.enumerate()
#let done = 0
#for section in book.sections {
  let boards = numbered.slice(done, count: section.puzzles.len())
  let shows-level = section.puzzles.any(one => one.level != section.title)
  part(section.title, boards, book.puzzles, puzzle-caption.with(shows-level), "picture")
  done += section.puzzles.len()
}
#part(words.answers, numbered, book.answers, answer-caption, "answer")

// A bound book has an even number of pages.
#if book.cover != false {
  context if calc.odd(locate(label("answer" + str(puzzles.len() - 1))).page()) { page[#metadata(none)<blank>] }
}
