#include "cli/terminal_output.h"

#include "cli/hands_text.h"
#include "cli/table_text.h"
#include "cli/terminal.h"
#include "common/choice_words.h"
#include "common/command_line.h"
#include "common/contest_words.h"
#include "common/ending_words.h"
#include "common/round_words.h"
#include "common/table_words.h"
#include "formats/table_json.h"
#include "game/betting.h"

#include <utility>

namespace holecard {

void TerminalOutput::hear(const Event& event) {
    m_onlyStakesChanged = event.kind == EventKind::SideStakesChanged;
    if (event.kind == EventKind::GameStarted) {
        m_justStarted = true;
    } else if (event.kind == EventKind::CutCardReached) {
        m_news << tr("The cut card is out: this is the last round of the shoe.");
    } else if (event.kind == EventKind::Shuffled && event.view.phase != Phase::Betting) {
        m_news << tr("The shoe ran out, so the dealer shuffled and went on.");
    } else if (event.kind == EventKind::Shuffled && event.view.shoe.cardsBehindCut) {
        m_news << tr("The dealer shuffles for the next round.");
    }
}

void TerminalOutput::showTable(const TableView& table) {
    QString text;
    if (std::exchange(m_justStarted, false)) {
        text = inked(Ink::Bold, caption(table)) + u'\n' +
               inked(Ink::Faint, tr(R"(Type "help" for the commands, or "quit" to leave.)")) + u'\n';
    }
    text += std::exchange(m_onlyStakesChanged, false) ? QString() : handsText(table);
    for (const QString& news : std::exchange(m_news, {})) {
        text += "  " + inked(Ink::Notice, news) + u'\n';
    }
    if (table.phase == Phase::Betting || table.phase == Phase::Over) {
        text += u'\n' + standingsText(table) + sideStakesText(table);
    }
    if (table.phase == Phase::Over) {
        const Verdict ending = endingOf(table);
        text += u'\n' + inked(Ink::Bold, ending.headline) + u'\n' + ending.reason + u'\n';
    }
    text += dailyText(table);
    if (!warning().isEmpty()) {
        text += u'\n' + inked(Ink::Bad, wrapped(warning(), 0)) + u'\n';
    }
    print(text + u'\n');
}

void TerminalOutput::showRefusal(const TableView& /*table*/, const BadCommand& refusal) {
    print(inked(Ink::Notice, wrapped(refusal.message, 0)) + u'\n');
}

void TerminalOutput::showHelp() {
    const auto row = [](const QString& command, const QString& meaning) {
        return "  " + command.leftJustified(19) + meaning + u'\n';
    };
    print(u'\n' +
          row("deal [BET ...]", tr("One bet for each seat, or 0 to sit out. With none, the last bets repeat.")) +
          row("hit, h", tr("Take a card.")) + row("stand, s", tr("Keep your cards.")) +
          row("double, d", tr("Double the bet, and take exactly one card.")) +
          row("split, p", tr("Play a pair as two hands.")) + row("surrender, r", tr("Give up, for half the bet.")) +
          row("insure, y", tr("Take insurance, or even money.")) + row("decline, n", tr("Refuse it.")) +
          row("swap, w", tr("Exchange the second cards of your two hands.")) +
          row("keep, k", tr("Leave them as they are.")) +
          row("side NAME BET ...", tr("A side bet for each seat, 0 for none. It stays down.")) +
          row("new", tr("Start a new game at this table.")) + row("quit, q", tr("Leave.")) + "\n  " +
          tr("\"holecard-cli rules\" explains how to play.") + "\n\n");
}

void TerminalOutput::prompt(const TableView& table) {
    // Piped input is not echoed, so nothing else would end the line.
    print(question(table) + (inputIsTerminal() ? inked(Ink::Bold, " > ") : QString("\n")));
}

void TerminalOutput::sayGoodbye() {
    print(u'\n' + tr("Thanks for playing.") + u'\n');
}

QString TerminalOutput::caption(const TableView& table) const {
    const std::optional<DailyStanding>& standing = daily();
    return standing ? dailyTitle(standing->date) + u'\n' + wrapped(rulesInBrief(table.rules), 0) : captionText(table);
}

QString TerminalOutput::dailyText(const TableView& table) const {
    const std::optional<DailyStanding>& standing = daily();
    if (!standing || table.isInRound()) {
        return {};
    }
    if (!standing->result) {
        return u'\n' + tr("Round %1 of %2").arg(table.roundsSettled + 1).arg(dailyRounds) + u'\n';
    }
    const DailyResult& result = *standing->result;
    QStringList parts{standing->isScored
                          ? textToShare(standing->date, result)
                          : tr("This game has no score: only the first try at today or a past day has one."),
                      tr("Your chips: %1. The coach's, from the same cards: %2.")
                          .arg(signedChipsText(result.gain), signedChipsText(result.coachsGain))};
    for (const QString& slip : slipsInWords(result.slips)) {
        parts << wrapped(slip, 0);
    }
    return u'\n' + parts.join("\n\n") + u'\n';
}

QString TerminalOutput::question(const TableView& table) {
    if (table.phase == Phase::Over) {
        return tr("\"new\" starts a new game");
    }
    if (table.phase == Phase::Betting) {
        if (checkBets(table, table.lastBets)) {
            return tr("Type a bet");
        }
        QStringList bets;
        for (const Money bet : table.lastBets) {
            bets << QString::number(bet.wholeChips());
        }
        return table.rules.betting ? tr("Type a bet, or \"deal\" to bet %1").arg(bets.join(u' ')) : tr("Type \"deal\"");
    }
    QStringList choices;
    for (const Action action : table.legal) {
        choices << QString("%1 (%2)").arg(codeOf(action), letterOf(action).toLower());
    }
    const QString who = table.turn && table.players.size() > 1 ? nameOf(table.playerAt(table.turn->seat)) + ": " : "";
    if (table.phase == Phase::Surrender || table.phase == Phase::Swap) {
        return choiceQuestion(table) + u'\n' + who + choices.join(", ");
    }
    return (table.offer ? offerQuestion(*table.offer) + u'\n' : QString()) + who + choices.join(", ");
}

} // namespace holecard
