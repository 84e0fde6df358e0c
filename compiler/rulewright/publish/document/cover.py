"""What every printed piece says of its book: its title, its credits and its licence notices."""

from rulewright.publish.blocks import Cover, TextRun
from rulewright.publish.prose.text_renderer import TextRenderer
from rulewright.wording import model_translated


def cover(voice: TextRenderer) -> Cover:
    book, say = voice.book, voice.say
    *bases, header = book.headers
    version = (TextRun(header.version, "en", place=header.place),) if header.version else ()
    edition = [version and say("sheet.version", a=version)]
    edition += [say("sheet.extends", a=voice.book_title(base.id)) for base in reversed(bases)]
    if seats := book.seats:
        fewest, most = voice.words(seats.fewest), voice.words(seats.most)
        players = fewest if fewest == most else say("span.short", a=fewest, b=most)
        edition.append(say("sheet.players", a=players))
    credits = [voice.text(header.credit) for header in book.headers if header.credit]
    by_model = model_translated(book)
    titles = [voice.book_title(part.id) for part in book.headers if part.id in by_model]
    if len(titles) == len(book.headers):
        credits.append(say("sheet.model_translated"))
    else:
        credits += [say("sheet.model_translated_part", a=title) for title in titles]
    notices = (
        (TextRun(notice, "en" if notice.isascii() else part.language, place=part.place),)
        for part in book.headers
        if (notice := part.notice)
    )
    return Cover(
        book.language,
        voice.book_title(book.id),
        voice.chained(edition, "join.dot"),
        voice.paragraphs(header.text),
        tuple(dict.fromkeys(credits)),
        tuple(dict.fromkeys(notices)),
    )
