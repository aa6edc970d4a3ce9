#include "ui/games/tiles/tray_panel.h"

#include "core/tile_letters.h"
#include "ui/games/shared/letter_input.h"
#include "ui/games/shared/letter_keyboard.h"
#include "ui/sound/sounds.h"
#include "ui/theme/widget_look.h"
#include "ui/widgets/accessibility.h"
#include "ui/widgets/celebration.h"
#include "ui_tray_panel.h"

#include <QKeyEvent>
#include <QMenu>
#include <QWidgetAction>

namespace wordhall {

TrayPanel::TrayPanel(QWidget* parent) : QWidget(parent), m_form(std::make_unique<Ui::TrayPanel>())
{
    m_form->setupUi(this);
    const auto* input = new LetterInput(m_form->tray);
    m_form->tray->setAttribute(Qt::WA_InputMethodEnabled);
    connect(input, &LetterInput::typed, this, &TrayPanel::type);
    connect(input, &LetterInput::erased, &tray(), &TileTray::undo);
    connect(input, &LetterInput::entered, this, &TrayPanel::enter);
    connect(&tray(), &TileTray::changed, this, [this] {
        // A refusal is about the last word, not the one that is being made.
        if (!tray().laid().isEmpty() && roleOf(m_form->message) == u"error")
            m_form->message->say({});
    });
    connect(m_form->tray, &TrayView::blankChosen, this, &TrayPanel::askForBlankLetter);
    connect(m_form->shuffleButton, &QPushButton::clicked, this, &TrayPanel::shuffle);
    connect(m_form->clearButton, &QPushButton::clicked, &tray(), &TileTray::clear);
    connect(m_form->enterButton, &QPushButton::clicked, this, &TrayPanel::enter);
}

TrayPanel::~TrayPanel() = default;

void TrayPanel::takeFocus()
{
    m_form->tray->setFocus();
}

TileTray& TrayPanel::tray()
{
    return m_form->tray->tray();
}

void TrayPanel::setTiles(const QString& tiles, const Alphabet& alphabet,
                         const LetterNumbers& values)
{
    m_alphabet = alphabet;
    m_values = values;
    m_form->tray->setTiles(tiles, values);
    for (QMenu* blankMenu : findChildren<QMenu*>())
        blankMenu->close();
    say(tr("Make a word"), tr("Click, drag or type the tiles. Space shuffles, and Esc clears."),
        m_form->tray->accessibleName());
}

void TrayPanel::say(const QString& line, const QString& detail, const QString& alsoSpoken)
{
    QStringList spoken{line, detail, alsoSpoken};
    spoken.removeAll(QString());
    m_form->detail->setText(detail);
    m_form->message->say(line, MessageLabel::Tone::Good, spoken.join(". "));
    setRole(m_form->message, "heading");
}

void TrayPanel::celebrate(const QString& news)
{
    playSound(Sound::Win);
    Celebration::play(m_form->detail, Celebration::Size::Grand, news);
}

void TrayPanel::refuse(const QString& reason)
{
    m_form->detail->clear();
    m_form->message->say(reason, MessageLabel::Tone::Bad);
}

void TrayPanel::showOutcome(const QString& keys, SubmitOutcome outcome)
{
    playSound(outcome == SubmitOutcome::Found ? Sound::Hit : Sound::Miss);
    m_form->tray->dismissWord(outcome == SubmitOutcome::Found);
    if (outcome == SubmitOutcome::TooShort)
        refuse(tr("A word needs at least two letters."));
    else if (outcome == SubmitOutcome::Repeated)
        refuse(tr("You already have %1.").arg(keys));
    else if (outcome != SubmitOutcome::Found)
        refuse(tr("%1 is not in the word list.").arg(keys));
}

void TrayPanel::type(const QString& text)
{
    for (const QChar key : m_alphabet.keysOf(text)) {
        if (!tray().type(key))
            return refuse(tr("You have no %1 left.").arg(key));
    }
}

void TrayPanel::enter()
{
    if (!tray().laid().isEmpty())
        emit entered(tray().word());
}

void TrayPanel::shuffle()
{
    tray().shuffle(m_shuffles);
    announce(this, m_form->tray->accessibleName());
}

bool TrayPanel::eventFilter(QObject*, QEvent* event)
{
    if (event->type() != QEvent::KeyPress || !isVisible())
        return false;
    const auto& press = *static_cast<QKeyEvent*>(event);
    const bool isDeadKey = press.key() >= Qt::Key_Dead_Grave && press.key() <= Qt::Key_Dead_Ogonek;
    const bool isTyping = isDeadKey || press.key() == Qt::Key_Backspace ||
                          (!press.text().isEmpty() && press.text().front().isLetter());
    if (press.key() == Qt::Key_Space) {
        shuffle();
    } else if (press.key() == Qt::Key_Escape) {
        tray().clear();
        takeFocus();
    } else if (isTyping && !m_form->tray->hasFocus() && isActiveWindow()) {
        takeFocus();
        QCoreApplication::sendEvent(m_form->tray, event);
    } else {
        return false;
    }
    return true;
}

void TrayPanel::askForBlankLetter(int tile, int place)
{
    QString letters;
    for (const QChar valued : m_values.keys()) {
        if (!isPairTile(valued))
            letters += valued;
    }
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    auto* keyboard = new LetterKeyboard(menu);
    keyboard->setLetters(m_alphabet.sorted(letters), {});
    auto* action = new QWidgetAction(menu);
    action->setDefaultWidget(keyboard);
    menu->addAction(action);
    connect(keyboard, &LetterKeyboard::letterClicked, this,
            [this, menu, tile, place](const QString& letter) {
                tray().lay(tile, place, letter.at(0));
                menu->close();
            });
    const QSize size = menu->sizeHint();
    menu->popup(m_form->tray->mapToGlobal(QPoint((m_form->tray->width() - size.width()) / 2,
                                                 m_form->tray->height() / 2 - size.height())));
}

} // namespace wordhall
