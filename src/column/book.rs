//! All pages as one document: the problems, then their hints, then their solutions.

use std::collections::HashMap;

use super::Page;
use super::compilation::Compilation;
use super::excerpts::{self, without_furniture};
use super::links::ids_in;
use crate::content::column::{Site, Stage};
use crate::content::{Block, Document, Heading, Inline, Link, LinkKind, Role, Style, Text, say};
use crate::lang::Lang;
use crate::render::path_url;

/// The levels of the heading of a part, of a page, and within a page.
const PART: usize = 2;
const CHAPTER: usize = 3;
const SECTION: usize = 4;

#[derive(Default)]
struct Book {
    lang: Lang,
    compilation: Compilation,
    problems: Vec<Block>,
    hints: Vec<Block>,
    solutions: Vec<Block>,
    articles: Vec<Block>,
    /// The id in the book for each address of a page, or of an id on it.
    goals: HashMap<String, String>,
}

fn heading(level: usize, id: &str, text: Text) -> Block {
    Block::Heading(Heading { level, id: id.to_owned(), has_own_id: true, text })
}

fn chapter(id: &str, title: Text, first_line: Option<Block>, blocks: Vec<Block>) -> Vec<Block> {
    [heading(CHAPTER, id, title)].into_iter().chain(first_line).chain(blocks).collect()
}

fn link(id: &str, text: &str) -> Text {
    Inline::Link(Link { url: format!("#{id}"), title: String::new(), text: text.into(), kind: LinkKind::Leaf }.into())
        .into()
}

fn aside(parts: impl IntoIterator<Item = Text>) -> Option<Block> {
    let text = Text::join(parts, " · ");
    (!text.is_empty()).then(|| Block::Paragraph(Inline::Styled(Style::Emphasis, text).into()))
}

/// A section that is the only one of its `role` needs no heading besides that of its chapter. Returns that heading's id.
fn unwrap_sole_section(blocks: &mut Vec<Block>, role: Role) -> Option<String> {
    let is_one = |block: &Block| matches!(block, Block::Section { role: own, .. } if *own == role);
    let index = blocks.iter().position(is_one).filter(|_| blocks.iter().filter(|block| is_one(block)).count() == 1)?;
    let Block::Section { heading, blocks: inner, .. } = blocks.remove(index) else { return None };
    blocks.splice(index..index, inner);
    Some(heading.id)
}

/// `pages` are in the order in which they have appeared.
pub fn book(site: &Site, pages: &[&Page], introduction: &Document) -> Document {
    let lang = site.lang;
    let mut book = Book { lang, ..Book::default() };
    let (articles, problems): (Vec<&Page>, Vec<&Page>) =
        pages.iter().partition(|page| page.entry.stage == Stage::Article);
    (1..).zip(problems).for_each(|(number, page)| book.add_problem(number, page));
    (1..).zip(articles).for_each(|(number, page)| book.add_article(number, page));
    let mut blocks = book.whole(introduction, PART, "introduction");

    let parts = [
        ("problems", "column-problems", book.problems),
        ("hints", "column-hints", book.hints),
        ("solutions", "column-solutions", book.solutions),
        ("articles", "column-other-pages", book.articles),
    ];
    let mut body = Vec::new();
    let mut contents = Vec::new();
    for (id, title, chapters) in parts.into_iter().filter(|(.., chapters)| !chapters.is_empty()) {
        let part: Vec<Block> = [heading(PART, id, lang.word(title).into())].into_iter().chain(chapters).collect();
        let deepest = if id == "hints" { PART } else { CHAPTER };
        contents.extend(part.iter().filter_map(Block::heading).filter(|heading| heading.level <= deepest).cloned());
        body.extend([Block::PageBreak].into_iter().chain(part));
    }
    blocks.extend([Block::Contents(contents)].into_iter().chain(body));
    let dates = || pages.iter().filter_map(|page| page.entry.date);
    let span = dates().min().zip(dates().max()).filter(|(first, last)| first < last);
    let span =
        span.map(|(first, last)| say!(lang, "column-span", first = first.in_words(lang), last = last.in_words(lang)));
    let mut document = Document {
        lang,
        title: site.title.as_str().into(),
        subtitle: Text::join([site.subtitle.as_str().into(), span.unwrap_or_default()], " · "),
        author: site.author.clone(),
        contents: Some(false),
        is_book: true,
        ..Document::default()
    };
    book.compilation.finish(std::slice::from_mut(&mut blocks), &mut document);
    document.blocks = blocks;
    document.visit_inlines(&mut |inline| {
        let Inline::Link(link) = inline else { return };
        let goal = book.goals.get(&link.url).or_else(|| book.goals.get(link.url.split('#').next()?));
        if let (LinkKind::Page, Some(id)) = (link.kind, goal) {
            (link.kind, link.url) = (LinkKind::Leaf, format!("#{id}"));
        }
    });
    document
}

impl Book {
    fn whole(&mut self, document: &Document, level: usize, prefix: &str) -> Vec<Block> {
        let blocks = without_furniture(document.blocks.clone());
        self.compilation.excerpt(document, blocks, level, &|id| format!("{prefix}-{id}"))
    }

    fn byline(&self, page: &Page) -> Option<Block> {
        let entry = &page.entry;
        let date = entry.date.map(|date| date.in_words(self.lang)).unwrap_or_default();
        let mark = entry.hold.map(|hold| hold.word(self.lang)).unwrap_or_default();
        aside([mark.into(), page.problem.subtitle.clone(), date.into(), entry.tags.join(", ").into()])
    }

    fn add_article(&mut self, number: u64, page: &Page) {
        let id = format!("article-{number}");
        self.goals.insert(path_url(&page.entry.stem()), id.clone());
        let blocks = self.whole(&page.problem, SECTION, &id);
        self.articles.extend(chapter(&id, page.entry.title.clone(), self.byline(page), blocks));
    }

    fn add_problem(&mut self, number: u64, page: &Page) {
        let (lang, problem, title) = (self.lang, &page.problem, &page.entry.title);
        let [problem_id, hint_id, solution_id] = ["problem", "hint", "solution"].map(|part| format!("{part}-{number}"));
        let statement = without_furniture(excerpts::statement(problem));
        let mut hints = without_furniture(excerpts::hints(problem));
        let mut solution = page.solution().map(|whole| excerpts::solution(problem, whole)).unwrap_or_default();
        let hint_heading = unwrap_sole_section(&mut hints, Role::Hint);
        let solution_heading = unwrap_sole_section(&mut solution, Role::Solution);

        // A table with blanks stands twice. The solution refers to the one that is filled in.
        let ids_of_solution = ids_in(&solution);
        let in_problem =
            |id: &str| if hint_heading.as_deref() == Some(id) { hint_id.clone() } else { format!("{problem_id}-{id}") };
        let in_solution = |id: &str| match &solution_heading {
            Some(heading) if heading == id => solution_id.clone(),
            _ if ids_of_solution.contains(id) => format!("{solution_id}-{id}"),
            _ => in_problem(id),
        };
        let stem = path_url(&page.entry.stem());
        let ids = ids_in(&statement).into_iter().chain(ids_in(&hints)).chain(ids_in(&solution));
        for id in ids.chain(hint_heading.clone()).chain(solution_heading.clone()) {
            self.goals.insert(format!("{stem}#{}", path_url(&id)), in_solution(&id));
        }
        self.goals.insert(stem, problem_id.clone());

        let onward = [
            (!hints.is_empty()).then(|| link(&hint_id, lang.word("column-to-hints"))),
            (!solution.is_empty()).then(|| link(&solution_id, lang.word("column-to-solution"))),
            page.entry.stage.promise(lang),
        ];
        let back = || aside([link(&problem_id, lang.word("column-to-problem"))]);
        let numbered = |message: &str| say!(lang, message, number = number, title = title);
        let statement = self.compilation.excerpt(problem, statement, SECTION, &in_problem);
        self.problems.extend(chapter(&problem_id, numbered("column-numbered-problem"), self.byline(page), statement));
        self.problems.extend(aside(onward.into_iter().flatten()));
        if !hints.is_empty() {
            let hints = self.compilation.excerpt(problem, hints, SECTION, &in_problem);
            self.hints.extend(chapter(&hint_id, numbered("column-numbered-hints"), back(), hints));
        }
        if let Some(whole) = page.solution().filter(|_| !solution.is_empty()) {
            let solution = self.compilation.excerpt(whole, solution, SECTION, &in_solution);
            self.solutions.extend(chapter(&solution_id, numbered("column-numbered-solution"), back(), solution));
        }
    }
}
