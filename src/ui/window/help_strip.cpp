#include "ui/window/help_strip.h"

#include "session/game_names.h"
#include "ui/theme/theme.h"
#include "ui_help_strip.h"

namespace wordhall {
namespace {

struct HelpLine {
    QString letters;
    /// A mark for each letter: w wood, r right, e elsewhere, a absent, _ empty, space for text.
    QString marks;
    QString text;
};

QList<TileFace> helpFaces(const HelpLine& line)
{
    const QHash<QChar, TileLook> looks{{u'w', TileLook::Wood},      {u'r', TileLook::Right},
                                       {u'e', TileLook::Elsewhere}, {u'a', TileLook::Absent},
                                       {u'_', TileLook::Empty},     {u' ', TileLook::Separator}};
    QList<TileFace> faces;
    for (qsizetype at = 0; at < line.letters.size(); ++at) {
        const TileLook look = looks.value(line.marks.at(at));
        faces.append({look == TileLook::Empty ? QString() : line.letters.at(at), look});
    }
    return faces;
}

// The example words are spelled alike in all four interface languages.
QList<HelpLine> helpLinesFor(const Launch& launch)
{
    if (launch.screen == Screen::Hangman) {
        return {
            {"PIANO", "__w_w", HelpStrip::tr("Click or type letters to uncover the word.")},
            {"BLS", "aaa", HelpStrip::tr("Seven wrong guesses lose the word.")},
            {"PIANO", "rrrrr", HelpStrip::tr("Solve it for 100 points, plus 30 per guess left.")}};
    }
    if (launch.screen == Screen::Guess) {
        return {
            {"PIANO", "w_w_w", HelpStrip::tr("Enter the whole word. You have five tries.")},
            {"RADIO", "aeaer",
             HelpStrip::tr("Underlined is right, round is elsewhere, crossed is absent.")},
            {"12345", "rr___", HelpStrip::tr("Solve four words to finish each of five levels.")}};
    }
    if (launch.screen == Screen::Tiles) {
        const bool challenge = launch.game == game::challenge;
        return {
            {"AOPNI", "wwwww", HelpStrip::tr("Tick 2 to 4 players. Each is dealt eight tiles.")},
            {"PIANO", "rrrrr",
             challenge ? HelpStrip::tr("Take turns to make words by clicking or typing.")
                       : HelpStrip::tr("Wordhall finds every word in each hand.")},
            {"19>12", "rr ww", HelpStrip::tr("The most words wins, whatever the points.")}};
    }
    if (launch.screen == Screen::Finder) {
        return {
            {"NOPI?", "wwwww", HelpStrip::tr("Type up to 20 letters, with ? for a blank.")},
            {"P?A*", "wewe", HelpStrip::tr("In a pattern, ? is one letter and * is any letters.")},
            {"PIANO", "rrrrr", HelpStrip::tr("Click a word to see what it means.")}};
    }
    return {{"123", "www", HelpStrip::tr("Pick a game. It is saved after every move.")},
            {"A,B,C", "w w w", HelpStrip::tr("Paste your own list under Word packs.")},
            {"TXT", "rrr", HelpStrip::tr("Or drop a word file on this window.")}};
}

} // namespace

HelpStrip::HelpStrip(QWidget* parent) : QFrame(parent), m_form(std::make_unique<Ui::HelpStrip>())
{
    m_form->setupUi(this);
    m_form->closeButton->setFocusPolicy(Qt::TabFocus);
    connect(m_form->closeButton, &QPushButton::clicked, this, &HelpStrip::dismissed);
}

HelpStrip::~HelpStrip() = default;

QString HelpStrip::topicOf(const Launch& launch)
{
    if (launch.screen == Screen::Hangman)
        return game::hangman;
    return launch.screen == Screen::Guess || launch.screen == Screen::Tiles ? launch.game
                                                                            : QString();
}

void HelpStrip::setFillsWindow(bool fills)
{
    m_form->lines->setDirection(fills ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight);
    const int side = fills ? theme().px(200) : 0;
    const int end = fills ? theme().px(32) : 0;
    setContentsMargins(side, end, side, end);
    if (fills)
        m_form->closeButton->setFocus();
}

void HelpStrip::explain(const Launch& launch)
{
    m_form->retranslateUi(this);
    const QList<HelpLine> lines = helpLinesFor(launch);
    const QList<TileRow*> pictures{m_form->picture1, m_form->picture2, m_form->picture3};
    const QList<QLabel*> labels{m_form->line1, m_form->line2, m_form->line3};
    for (qsizetype at = 0; at < lines.size(); ++at) {
        pictures.at(at)->setFaces(helpFaces(lines.at(at)));
        pictures.at(at)->setAccessibleName(tr("Example %1").arg(at + 1));
        labels.at(at)->setText(lines.at(at).text);
    }
    show();
}

} // namespace wordhall
