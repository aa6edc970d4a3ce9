<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name>Board</name>
    <message numerus="yes">
        <source>%n blank(s)</source>
        <translation>
            <numerusform>%n blank</numerusform>
            <numerusform>%n blanks</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 lays all seven tiles and takes the bonus, for %n point(s) more.</source>
        <translation>
            <numerusform>%1 lays all seven tiles and takes the bonus, for %n point more.</numerusform>
            <numerusform>%1 lays all seven tiles and takes the bonus, for %n points more.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 reaches a triple-word square, for %n point(s) more.</source>
        <translation>
            <numerusform>%1 reaches a triple-word square, for %n point more.</numerusform>
            <numerusform>%1 reaches a triple-word square, for %n points more.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 reaches a double-word square, for %n point(s) more.</source>
        <translation>
            <numerusform>%1 reaches a double-word square, for %n point more.</numerusform>
            <numerusform>%1 reaches a double-word square, for %n points more.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 puts the %2 on a letter bonus, for %n point(s) more.</source>
        <translation>
            <numerusform>%1 puts the %2 on a letter bonus, for %n point more.</numerusform>
            <numerusform>%1 puts the %2 on a letter bonus, for %n points more.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 makes %2 words at once, for %n point(s) more.</source>
        <translation>
            <numerusform>%1 makes %2 words at once, for %n point more.</numerusform>
            <numerusform>%1 makes %2 words at once, for %n points more.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 scores %n point(s) more.</source>
        <translation>
            <numerusform>%1 scores %n point more.</numerusform>
            <numerusform>%1 scores %n points more.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You win by %n point(s)!</source>
        <translation>
            <numerusform>You win by %n point!</numerusform>
            <numerusform>You win by %n points!</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 wins by %n point(s).</source>
        <translation>
            <numerusform>%1 wins by %n point.</numerusform>
            <numerusform>%1 wins by %n points.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Coaching</name>
    <message numerus="yes">
        <source>%n hidden word(s)</source>
        <translation>
            <numerusform>%n hidden word</numerusform>
            <numerusform>%n hidden words</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln word(s) fitted.</source>
        <translation>
            <numerusform>%Ln word fitted.</numerusform>
            <numerusform>%Ln words fitted.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln word(s) fitted: %1.</source>
        <translation>
            <numerusform>%Ln word fitted: %1.</numerusform>
            <numerusform>%Ln words fitted: %1.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ComputerThought</name>
    <message numerus="yes">
        <source>I know %Ln word(s) like this.</source>
        <translation>
            <numerusform>I know %Ln word like this.</numerusform>
            <numerusform>I know %Ln words like this.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Deal</name>
    <message numerus="yes">
        <source>The bag holds %n tile(s), but %1 players need %2.</source>
        <translation>
            <numerusform>The bag holds %n tile, but %1 players need %2.</numerusform>
            <numerusform>The bag holds %n tiles, but %1 players need %2.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Formats</name>
    <message numerus="yes">
        <source>It is longer than %n characters.</source>
        <translation>
            <numerusform>It is longer than %n character.</numerusform>
            <numerusform>It is longer than %n characters.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Its clue is longer than %n characters.</source>
        <translation>
            <numerusform>Its clue is longer than %n character.</numerusform>
            <numerusform>Its clue is longer than %n characters.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The file needs three parts divided by #: hardest words, medium, then easy. Parts found: %n.</source>
        <translation>
            <numerusform>The file needs three parts divided by #: hardest words, medium, then easy. Parts found: %n.</numerusform>
            <numerusform>The file needs three parts divided by #: hardest words, medium, then easy. Parts found: %n.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Skipped entries: %n.</source>
        <translation>
            <numerusform>Skipped entries: %n.</numerusform>
            <numerusform>Skipped entries: %n.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Deactivated entries that were left out: %n.</source>
        <translation>
            <numerusform>Deactivated entries that were left out: %n.</numerusform>
            <numerusform>Deactivated entries that were left out: %n.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Its sentence is longer than %n characters.</source>
        <translation>
            <numerusform>Its sentence is longer than %n character.</numerusform>
            <numerusform>Its sentence is longer than %n characters.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Further lines that were left out or joined: %n.</source>
        <translation>
            <numerusform>Further lines that were left out or joined: %n.</numerusform>
            <numerusform>Further lines that were left out or joined: %n.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>GameText</name>
    <message numerus="yes">
        <source>Streak: %n day(s)</source>
        <translation>
            <numerusform>Streak: %n day</numerusform>
            <numerusform>Streak: %n days</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>HangmanLesson</name>
    <message numerus="yes">
        <source>That was bad luck: the guesses were sound, but %n word(s) still fitted %1.</source>
        <translation>
            <numerusform>That was bad luck: the guesses were sound, but %n word still fitted %1.</numerusform>
            <numerusform>That was bad luck: the guesses were sound, but %n words still fitted %1.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>HangmanText</name>
    <message numerus="yes">
        <source>%1 fills %n place(s).</source>
        <translation>
            <numerusform>%1 fills %n place.</numerusform>
            <numerusform>%1 fills %n places.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n guess(es) left.</source>
        <translation>
            <numerusform>%n guess left.</numerusform>
            <numerusform>%n guesses left.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Solved! The bonus is %n point(s).</source>
        <translation>
            <numerusform>Solved! The bonus is %n point.</numerusform>
            <numerusform>Solved! The bonus is %n points.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The computer found it, for %n point(s).</source>
        <translation>
            <numerusform>The computer found it, for %n point.</numerusform>
            <numerusform>The computer found it, for %n points.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You solved %n word(s)!</source>
        <translation>
            <numerusform>You solved %n word!</numerusform>
            <numerusform>You solved %n words!</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>LevelLesson</name>
    <message numerus="yes">
        <source>When you skipped, %n word(s) fitted %1, so it was worth a try.</source>
        <translation>
            <numerusform>When you skipped, %n word fitted %1, so it was worth a try.</numerusform>
            <numerusform>When you skipped, %n words fitted %1, so it was worth a try.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 was a fair last try, but %n word(s) still fitted.</source>
        <translation>
            <numerusform>%1 was a fair last try, but %n word still fitted.</numerusform>
            <numerusform>%1 was a fair last try, but %n words still fitted.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 was a fine pick from the %n word(s) that fitted.</source>
        <translation>
            <numerusform>%1 was a fine pick from the %n word that fitted.</numerusform>
            <numerusform>%1 was a fine pick from the %n words that fitted.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 left %Ln of them.</source>
        <translation>
            <numerusform>%1 left %Ln of them.</numerusform>
            <numerusform>%1 left %Ln of them.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PageText</name>
    <message numerus="yes">
        <source>%Ln word(s)</source>
        <translation>
            <numerusform>%Ln word</numerusform>
            <numerusform>%Ln words</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ProgressReader</name>
    <message numerus="yes">
        <source>The record of %1 is damaged: about %n result(s) are lost, from %2 on. Restoring a backup brings back those that it holds.</source>
        <translation>
            <numerusform>The record of %1 is damaged: about %n result is lost, from %2 on. Restoring a backup brings back those that it holds.</numerusform>
            <numerusform>The record of %1 is damaged: about %n results are lost, from %2 on. Restoring a backup brings back those that it holds.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PuzzleNews</name>
    <message numerus="yes">
        <source>A word of %n letter(s)</source>
        <translation>
            <numerusform>A word of %n letter</numerusform>
            <numerusform>A word of %n letters</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n letter(s), starting with %1</source>
        <translation>
            <numerusform>%n letter, starting with %1</numerusform>
            <numerusform>%n letters, starting with %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n word(s)</source>
        <translation>
            <numerusform>%1 of %n word</numerusform>
            <numerusform>%1 of %n words</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Questions</name>
    <message numerus="yes">
        <source>Also for the %n other name(s)</source>
        <translation>
            <numerusform>Also for the %n other name</numerusform>
            <numerusform>Also for the %n other names</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ReportText</name>
    <message numerus="yes">
        <source>%n more</source>
        <translation>
            <numerusform>%n more</numerusform>
            <numerusform>%n more</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ResultsInbox</name>
    <message numerus="yes">
        <source>%n results file(s) read.</source>
        <translation>
            <numerusform>%n results file read.</numerusform>
            <numerusform>%n results files read.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n new attempt(s).</source>
        <translation>
            <numerusform>%n new attempt.</numerusform>
            <numerusform>%n new attempts.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Sheet</name>
    <message numerus="yes">
        <source>%n word(s) did not fit: %1</source>
        <translation>
            <numerusform>%n word did not fit: %1</numerusform>
            <numerusform>%n words did not fit: %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>WordLoader</name>
    <message numerus="yes">
        <source>The family filter left out %n word(s).</source>
        <translation>
            <numerusform>The family filter left out %n word.</numerusform>
            <numerusform>The family filter left out %n words.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>wordhall::BoardReview</name>
    <message numerus="yes">
        <source>With the tiles kept, it is worth %n more.</source>
        <translation>
            <numerusform>With the tiles kept, it is worth %n more.</numerusform>
            <numerusform>With the tiles kept, it is worth %n more.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>wordhall::BoardTable</name>
    <message numerus="yes">
        <source>%1 laid %2 at %3 for %n point(s).</source>
        <translation>
            <numerusform>%1 laid %2 at %3 for %n point.</numerusform>
            <numerusform>%1 laid %2 at %3 for %n points.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 exchanged %n tile(s).</source>
        <translation>
            <numerusform>%1 exchanged %n tile.</numerusform>
            <numerusform>%1 exchanged %n tiles.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>wordhall::ClassroomPage</name>
    <message numerus="yes">
        <source>%n word(s): %1</source>
        <translation>
            <numerusform>%n word: %1</numerusform>
            <numerusform>%n words: %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>wordhall::ClockBar</name>
    <message numerus="yes">
        <source>%n second(s) left.</source>
        <translation>
            <numerusform>%n second left.</numerusform>
            <numerusform>%n seconds left.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>wordhall::ContestLanes</name>
    <message numerus="yes">
        <source>%n word(s)</source>
        <translation>
            <numerusform>%n word</numerusform>
            <numerusform>%n words</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>wordhall::ContestPanel</name>
    <message numerus="yes">
        <source>%n word(s)</source>
        <translation>
            <numerusform>%n word</numerusform>
            <numerusform>%n words</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n second(s) left. The tiles stay hidden until you go on.</source>
        <translation>
            <numerusform>%n second left. The tiles stay hidden until you go on.</numerusform>
            <numerusform>%n seconds left. The tiles stay hidden until you go on.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>wordhall::CourseMap</name>
    <message numerus="yes">
        <source>%n sticker(s)</source>
        <translation>
            <numerusform>%n sticker</numerusform>
            <numerusform>%n stickers</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>wordhall::DailyPanel</name>
    <message numerus="yes">
        <source>%n day(s) in a row</source>
        <translation>
            <numerusform>%n day in a row</numerusform>
            <numerusform>%n days in a row</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>wordhall::DayCalendar</name>
    <message numerus="yes">
        <source>%n puzzle(s) solved</source>
        <translation>
            <numerusform>%n puzzle solved</numerusform>
            <numerusform>%n puzzles solved</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>wordhall::FilterButton</name>
    <message numerus="yes">
        <source>Family filter: %Ln left out</source>
        <translation>
            <numerusform>Family filter: %Ln left out</numerusform>
            <numerusform>Family filter: %Ln left out</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>wordhall::FinderPage</name>
    <message numerus="yes">
        <source>%Ln word(s)</source>
        <translation>
            <numerusform>%Ln word</numerusform>
            <numerusform>%Ln words</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln word(s) copied</source>
        <translation>
            <numerusform>%Ln word copied</numerusform>
            <numerusform>%Ln words copied</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n letter(s)</source>
        <translation>
            <numerusform>%n letter</numerusform>
            <numerusform>%n letters</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>wordhall::FoundWordsModel</name>
    <message numerus="yes">
        <source>%n letter(s)</source>
        <translation>
            <numerusform>%n letter</numerusform>
            <numerusform>%n letters</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>wordhall::GoalBoard</name>
    <message numerus="yes">
        <source>%n letter(s)</source>
        <translation>
            <numerusform>%n letter</numerusform>
            <numerusform>%n letters</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>wordhall::GoalCard</name>
    <message numerus="yes">
        <source>%1 of %n word(s)</source>
        <translation>
            <numerusform>%1 of %n word</numerusform>
            <numerusform>%1 of %n words</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hidden</source>
        <translation>
            <numerusform>%n hidden</numerusform>
            <numerusform>%n hidden</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>wordhall::GuessNarrator</name>
    <message numerus="yes">
        <source>The word has %n letter(s).</source>
        <translation>
            <numerusform>The word has %n letter.</numerusform>
            <numerusform>The word has %n letters.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Correct! %1 scores %n point(s).</source>
        <translation>
            <numerusform>Correct! %1 scores %n point.</numerusform>
            <numerusform>Correct! %1 scores %n points.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The word was %1. That costs %n point(s).</source>
        <translation>
            <numerusform>The word was %1. That costs %n point.</numerusform>
            <numerusform>The word was %1. That costs %n points.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>wordhall::GuessPage</name>
    <message numerus="yes">
        <source>Enter the whole word: %n letter(s).</source>
        <translation>
            <numerusform>Enter the whole word: %n letter.</numerusform>
            <numerusform>Enter the whole word: %n letters.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Worth %n point(s)</source>
        <translation>
            <numerusform>Worth %n point</numerusform>
            <numerusform>Worth %n points</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n try(s) left.</source>
        <translation>
            <numerusform>%n try left.</numerusform>
            <numerusform>%n tries left.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>wordhall::HangmanPicture</name>
    <message numerus="yes">
        <source>%n balloon(s) left</source>
        <translation>
            <numerusform>%n balloon left</numerusform>
            <numerusform>%n balloons left</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>wordhall::HomePage</name>
    <message numerus="yes">
        <source>%n day(s) in a row</source>
        <translation>
            <numerusform>%n day in a row</numerusform>
            <numerusform>%n days in a row</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>wordhall::NamesDialog</name>
    <message numerus="yes">
        <source>Skip the %n already in this class</source>
        <translation>
            <numerusform>Skip the %n name that is in this class already</numerusform>
            <numerusform>Skip the %n names that are in this class already</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Add %n pupil(s)</source>
        <translation>
            <numerusform>Add %n pupil</numerusform>
            <numerusform>Add %n pupils</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>wordhall::PackEditor</name>
    <message numerus="yes">
        <source>%Ln word(s)</source>
        <translation>
            <numerusform>%Ln word</numerusform>
            <numerusform>%Ln words</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>wordhall::PreviewDialog</name>
    <message numerus="yes">
        <source>%Ln word(s)</source>
        <translation>
            <numerusform>%Ln word</numerusform>
            <numerusform>%Ln words</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n lines have no clue, such as “%1”. Are they words too?</source>
        <translation>
            <numerusform>%n line has no clue: “%1”. Is it a word too?</numerusform>
            <numerusform>%n lines have no clue, such as “%1”. Are they words too?</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>wordhall::PupilsPanel</name>
    <message numerus="yes">
        <source>%n pupil(s)</source>
        <translation>
            <numerusform>%n pupil</numerusform>
            <numerusform>%n pupils</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>wordhall::ResultPanel</name>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n point</numerusform>
            <numerusform>%n points</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n point(s) short of the top five</source>
        <translation>
            <numerusform>%n point short of the top five</numerusform>
            <numerusform>%n points short of the top five</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>wordhall::SoloPanel</name>
    <message numerus="yes">
        <source>%n point(s) to %1</source>
        <translation>
            <numerusform>%n point to %1</numerusform>
            <numerusform>%n points to %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n word(s) to %1</source>
        <translation>
            <numerusform>%n word to %1</numerusform>
            <numerusform>%n words to %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>wordhall::SpellingPage</name>
    <message numerus="yes">
        <source>%n word(s) could not be asked without a clue.</source>
        <translation>
            <numerusform>%n word could not be asked without a clue.</numerusform>
            <numerusform>%n words could not be asked without a clue.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n year(s) old</source>
        <translation>
            <numerusform>%n year old</numerusform>
            <numerusform>%n years old</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>wordhall::TermPlanPage</name>
    <message numerus="yes">
        <source>Replace the %n list(s) planned for these weeks?</source>
        <translation>
            <numerusform>Replace the %n list planned for these weeks?</numerusform>
            <numerusform>Replace the %n lists planned for these weeks?</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>wordhall::TilesPage</name>
    <message numerus="yes">
        <source>%n minute(s)</source>
        <translation>
            <numerusform>%n minute</numerusform>
            <numerusform>%n minutes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The bag now holds the %n tile(s) of %1.</source>
        <translation>
            <numerusform>The bag now holds the %n tile of %1.</numerusform>
            <numerusform>The bag now holds the %n tiles of %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n word(s)</source>
        <translation>
            <numerusform>%n word</numerusform>
            <numerusform>%n words</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n familiar, in bold</source>
        <translation>
            <numerusform>%n familiar, in bold</numerusform>
            <numerusform>%n familiar, in bold</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln point(s)</source>
        <translation>
            <numerusform>%Ln point</numerusform>
            <numerusform>%Ln points</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>wordhall::UpcomingWords</name>
    <message numerus="yes">
        <source>In %n day(s)</source>
        <translation>
            <numerusform>In %n day</numerusform>
            <numerusform>In %n days</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>wordhall::WordListModel</name>
    <message numerus="yes">
        <source>%1: %2, %n point(s)</source>
        <translation>
            <numerusform>%1: %2, %n point</numerusform>
            <numerusform>%1: %2, %n points</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, %n hidden</source>
        <translation>
            <numerusform>%1, %n hidden</numerusform>
            <numerusform>%1, %n hidden</numerusform>
        </translation>
    </message>
</context>
</TS>
