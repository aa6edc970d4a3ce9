<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name>DailyWord</name>
    <message numerus="yes">
        <source>Solved with %n guess(es) left</source>
        <translation>
            <numerusform>Solved with %n guess left</numerusform>
            <numerusform>Solved with %n guesses left</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Streak: %n day(s)</source>
        <translation>
            <numerusform>Streak: %n day</numerusform>
            <numerusform>Streak: %n days</numerusform>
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
        <source>Streak: %n day(s). A new word comes tomorrow.</source>
        <translation>
            <numerusform>Streak: %n day. A new word comes tomorrow.</numerusform>
            <numerusform>Streak: %n days. A new word comes tomorrow.</numerusform>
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
    <name>wordhall::ChallengePanel</name>
    <message numerus="yes">
        <source>%n word(s)</source>
        <translation>
            <numerusform>%n word</numerusform>
            <numerusform>%n words</numerusform>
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
        <source>Streak: %n day(s)</source>
        <translation>
            <numerusform>Streak: %n day</numerusform>
            <numerusform>Streak: %n days</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>wordhall::LevelNarrator</name>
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
</context>
<context>
    <name>wordhall::ProgressPage</name>
    <message numerus="yes">
        <source>%n missed word(s) to learn</source>
        <translation>
            <numerusform>%n missed word to learn</numerusform>
            <numerusform>%n missed words to learn</numerusform>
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
</context>
</TS>
