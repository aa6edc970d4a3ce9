#pragma once

#include "games/spelling/spelling_play.h"
#include "session/test_room.h"
#include "ui/shell/game_page.h"
#include "ui/shell/page_info.h"

#include <memory>
#include <optional>

namespace wordhall {

namespace Ui {
class SpellingPage;
}

PageInfo spellingPageInfo();

class SpellingPage : public GamePage {
    Q_OBJECT

public:
    explicit SpellingPage(Storage& storage);
    ~SpellingPage() override;

    SpellingModel& model() const { return session().play<SpellingPlay>().model(); }
    void present() override;
    void finishEditing() override;
    void playOn() override;
    /// Leaving a test ends it, since the answers are elsewhere.
    bool mayLeave() override;

private:
    void bind() override;
    bool isClassTest() const;
    /// A teacher may pause a class's test instead.
    bool endsTest(bool mayPause);
    void refresh();
    void tellOfMissingVoice();
    void showSheet();
    QString lesson() const;
    void bindCourse();
    void endCourseRound();
    void offerFurtherReview();
    void showTopFive();
    void pin(bool isPinned);
    void showPin();

    std::unique_ptr<Ui::SpellingPage> m_form;
    TestRoom m_testRoom{storage().folder()};
    /// What the marked sheet's main button starts, if not the same game again.
    std::optional<Launch> m_next;
};

} // namespace wordhall
