#include "ui/games/board/letter_picker.h"

#include "ui/theme/theme.h"
#include "ui/theme/widget_look.h"

#include <QFrame>
#include <QGridLayout>
#include <QLabel>
#include <QPushButton>

namespace wordhall {

void pickLetter(QWidget* anchor, const board::Letters& letters,
                const std::function<void(board::Tile)>& picked)
{
    constexpr int columns = 8;
    auto* const popup = new QFrame(anchor, Qt::Popup);
    popup->setAttribute(Qt::WA_DeleteOnClose);
    popup->setFrameShape(QFrame::StyledPanel);
    popup->setAccessibleName(board::BoardText::tr("Which letter is the blank?"));
    setRole(popup, "card");
    auto* const grid = new QGridLayout(popup);
    grid->setSpacing(theme().px(4));
    grid->addWidget(new QLabel(popup->accessibleName()), 0, 0, 1, columns);
    for (board::Tile letter = 1; letter <= letters.last(); ++letter) {
        if (!(letters.singles() >> letter & 1))
            continue;
        auto* const button = new QPushButton(letters.word({letter}));
        button->setObjectName("blank" + button->text());
        button->setShortcut(QKeySequence(button->text()));
        grid->addWidget(button, (grid->count() - 1) / columns + 1, (grid->count() - 1) % columns);
        QObject::connect(button, &QPushButton::clicked, popup, [popup, picked, letter] {
            popup->close();
            picked(letter);
        });
    }
    popup->adjustSize();
    popup->move(anchor->mapToGlobal(QPoint(anchor->width() - popup->width(), -popup->height())));
    popup->show();
}

} // namespace wordhall
