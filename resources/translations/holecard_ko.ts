<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ko_KR" sourcelanguage="en">
<context>
    <name>ActionWords</name>
    <message>
        <source>Hit</source>
        <translation>히트</translation>
    </message>
    <message>
        <source>Hitting</source>
        <translation>히트</translation>
    </message>
    <message>
        <source>Stand</source>
        <translation>스탠드</translation>
    </message>
    <message>
        <source>Standing</source>
        <translation>스탠드</translation>
    </message>
    <message>
        <source>Double</source>
        <translation>더블</translation>
    </message>
    <message>
        <source>Doubling</source>
        <translation>더블</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>스플릿</translation>
    </message>
    <message>
        <source>Splitting</source>
        <translation>스플릿</translation>
    </message>
    <message>
        <source>Surrender</source>
        <comment>action</comment>
        <translation>서렌더</translation>
    </message>
    <message>
        <source>Surrendering</source>
        <translation>서렌더</translation>
    </message>
    <message>
        <source>Insure</source>
        <translation>인슈어런스</translation>
    </message>
    <message>
        <source>Insuring</source>
        <translation>인슈어런스</translation>
    </message>
    <message>
        <source>Decline</source>
        <translation>거절</translation>
    </message>
    <message>
        <source>Declining</source>
        <translation>거절</translation>
    </message>
    <message>
        <source>Swap</source>
        <comment>action</comment>
        <translation>스왑</translation>
    </message>
    <message>
        <source>Swapping</source>
        <translation>스왑</translation>
    </message>
    <message>
        <source>Keep</source>
        <comment>action: do not swap</comment>
        <translation>유지</translation>
    </message>
    <message>
        <source>Keeping</source>
        <translation>유지</translation>
    </message>
    <message>
        <source>Deal</source>
        <translation>딜</translation>
    </message>
    <message>
        <source>Redouble</source>
        <translation>리더블</translation>
    </message>
    <message>
        <source>Rescue</source>
        <translation>레스큐</translation>
    </message>
    <message>
        <source>Free Double</source>
        <translation>프리 더블</translation>
    </message>
    <message>
        <source>Free Split</source>
        <translation>프리 스플릿</translation>
    </message>
    <message>
        <source>Play On</source>
        <translation>계속</translation>
    </message>
</context>
<context>
    <name>BackupFile</name>
    <message>
        <source>there is no game in it</source>
        <translation>파일에 게임이 없습니다</translation>
    </message>
</context>
<context>
    <name>Badges</name>
    <message>
        <source>First Steps</source>
        <translation>첫걸음</translation>
    </message>
    <message>
        <source>Finish a lesson.</source>
        <translation>레슨을 하나 마치세요.</translation>
    </message>
    <message>
        <source>Graduate</source>
        <translation>졸업생</translation>
    </message>
    <message>
        <source>Pass the course&apos;s test.</source>
        <translation>코스의 테스트에 합격하세요.</translation>
    </message>
    <message>
        <source>Top of the Class</source>
        <translation>수석</translation>
    </message>
    <message>
        <source>Play all 30 hands of the test right.</source>
        <translation>테스트의 30핸드를 모두 맞히세요.</translation>
    </message>
    <message>
        <source>Hard Head</source>
        <translation>하드보일드</translation>
    </message>
    <message>
        <source>Make no mistake in a set of Hard Hands.</source>
        <translation>하드 핸드 한 세트를 실수 없이 마치세요.</translation>
    </message>
    <message>
        <source>Soft Touch</source>
        <translation>소프트 터치</translation>
    </message>
    <message>
        <source>Make no mistake in a set of Soft Hands.</source>
        <translation>소프트 핸드 한 세트를 실수 없이 마치세요.</translation>
    </message>
    <message>
        <source>Matchmaker</source>
        <translation>중매쟁이</translation>
    </message>
    <message>
        <source>Make no mistake in a set of Pairs.</source>
        <translation>페어 한 세트를 실수 없이 마치세요.</translation>
    </message>
    <message>
        <source>By the Book</source>
        <translation>정석대로</translation>
    </message>
    <message>
        <source>Make 50 right decisions in a row at the table.</source>
        <translation>테이블에서 50번 연속 옳은 선택을 하세요.</translation>
    </message>
    <message>
        <source>Quick Count</source>
        <translation>빠른 셈</translation>
    </message>
    <message>
        <source>Count down a deck correctly in under 30 seconds.</source>
        <translation>한 덱을 30초 안에 정확히 세세요.</translation>
    </message>
    <message>
        <source>Perfect Day</source>
        <translation>완벽한 하루</translation>
    </message>
    <message>
        <source>Play a Daily Shoe without a mistake.</source>
        <translation>데일리 슈를 실수 없이 마치세요.</translation>
    </message>
    <message>
        <source>Winner</source>
        <translation>우승자</translation>
    </message>
    <message>
        <source>Win a tournament of the Tour.</source>
        <translation>투어의 토너먼트에서 우승하세요.</translation>
    </message>
    <message>
        <source>Clean Sweep</source>
        <translation>싹쓸이</translation>
    </message>
    <message>
        <source>Earn all three stars at one stop of the Tour.</source>
        <translation>투어의 한 스테이지에서 별 세 개를 모두 받으세요.</translation>
    </message>
    <message>
        <source>Grand Tour</source>
        <translation>그랜드 투어</translation>
    </message>
    <message>
        <source>Natural</source>
        <translation>내추럴</translation>
    </message>
    <message>
        <source>Be dealt a blackjack.</source>
        <translation>블랙잭을 받으세요.</translation>
    </message>
    <message>
        <source>Well Suited</source>
        <translation>깔맞춤</translation>
    </message>
    <message>
        <source>Be dealt a blackjack in one suit.</source>
        <translation>같은 무늬로 블랙잭을 받으세요.</translation>
    </message>
    <message>
        <source>The Black Jack</source>
        <translation>검은 잭</translation>
    </message>
    <message>
        <source>Be dealt the ace and the jack of spades.</source>
        <translation>스페이드 에이스와 스페이드 잭을 받으세요.</translation>
    </message>
    <message>
        <source>Encore</source>
        <translation>앙코르</translation>
    </message>
    <message>
        <source>Be dealt a blackjack in two rounds running.</source>
        <translation>두 라운드 연속 블랙잭을 받으세요.</translation>
    </message>
    <message>
        <source>Standoff</source>
        <translation>막상막하</translation>
    </message>
    <message>
        <source>Have a blackjack against the dealer&apos;s.</source>
        <translation>딜러와 동시에 블랙잭을 받으세요.</translation>
    </message>
    <message>
        <source>Three Sevens</source>
        <translation>트리플 세븐</translation>
    </message>
    <message>
        <source>Make 21 with three 7s.</source>
        <translation>7 세 장으로 21을 만드세요.</translation>
    </message>
    <message>
        <source>Staircase</source>
        <translation>계단</translation>
    </message>
    <message>
        <source>Make 21 with a 6, a 7 and an 8.</source>
        <translation>6, 7, 8로 21을 만드세요.</translation>
    </message>
    <message>
        <source>The Long Way</source>
        <translation>먼 길</translation>
    </message>
    <message>
        <source>Make 21 with five cards or more.</source>
        <translation>다섯 장 이상으로 21을 만드세요.</translation>
    </message>
    <message>
        <source>Handful</source>
        <translation>한 움큼</translation>
    </message>
    <message>
        <source>Hold six cards without a bust.</source>
        <translation>버스트 없이 여섯 장을 받으세요.</translation>
    </message>
    <message>
        <source>Quartet</source>
        <translation>사중주</translation>
    </message>
    <message>
        <source>Split to four hands.</source>
        <translation>스플릿으로 네 핸드를 만드세요.</translation>
    </message>
    <message>
        <source>Twins</source>
        <translation>쌍둥이</translation>
    </message>
    <message>
        <source>Split aces, and draw a 10 to each.</source>
        <translation>에이스를 스플릿해 양쪽 모두 10점 카드를 받으세요.</translation>
    </message>
    <message>
        <source>Slow Collapse</source>
        <translation>서서히 와르르</translation>
    </message>
    <message>
        <source>See the dealer bust with six cards or more.</source>
        <translation>딜러가 여섯 장 이상으로 버스트하는 것을 보세요.</translation>
    </message>
    <message>
        <source>Win at ten stops of the Tour.</source>
        <translation>투어의 스테이지 10곳에서 우승하세요.</translation>
    </message>
</context>
<context>
    <name>BettingOptions</name>
    <message>
        <source>Give %1 or %2, but not both.</source>
        <translation>%1, %2 중 하나만 쓰세요.</translation>
    </message>
    <message>
        <source>%1 needs %2.</source>
        <translation>%1 옵션에는 %2 옵션이 필요합니다.</translation>
    </message>
    <message>
        <source>--leave may not be above --enter.</source>
        <translation>--leave 값은 --enter 값보다 클 수 없습니다.</translation>
    </message>
    <message>
        <source>Bets by count: &quot;5,2:10,4:2x40&quot; bets 5, but 10 from a count of 2, and two hands of 40 from 4. A bet of 0 sits out. The default is a flat 1.</source>
        <translation>카운트별 베팅입니다. &quot;5,2:10,4:2x40&quot;이면 5를 걸다가 카운트 2부터 10, 4부터 두 핸드에 40씩 겁니다. 베팅이 0이면 쉽니다. 기본값은 1 고정입니다.</translation>
    </message>
    <message>
        <source>Have a ramp suggested between two bets, as in 1-12. It suits --bankroll, if that is given.</source>
        <translation>1-12처럼 두 베팅 사이에서 램프를 추천받습니다. --bankroll 값이 있으면 거기에 맞춥니다.</translation>
    </message>
    <message>
        <source>Suggest a ramp that bets this fraction of the Kelly bet, as in 0.5.</source>
        <translation>켈리 베팅의 이 비율만큼 거는 램프를 추천받습니다(예: 0.5).</translation>
    </message>
    <message>
        <source>Have the ramp suggested that wins most at this risk of ruin, as in 5%.</source>
        <translation>이 파산 확률에서 수익이 가장 큰 램프를 추천받습니다(예: 5%).</translation>
    </message>
    <message>
        <source>A suggested ramp plays two hands from this count up.</source>
        <translation>추천 램프는 이 카운트부터 두 핸드를 플레이합니다.</translation>
    </message>
    <message>
        <source>Only watch until the count is this or more.</source>
        <translation>카운트가 이 값 이상이 될 때까지 지켜보기만 합니다.</translation>
    </message>
    <message>
        <source>Get up, and watch again, when the count is below this.</source>
        <translation>카운트가 이 값 미만이면 일어나서 다시 지켜봅니다.</translation>
    </message>
    <message>
        <source>Leave for a fresh shoe when the count is below this.</source>
        <translation>카운트가 이 값 미만이면 새 슈로 옮깁니다.</translation>
    </message>
    <message>
        <source>The rounds lost by leaving for a fresh shoe. The default is 5.</source>
        <translation>옮기는 데 걸리는 시간(라운드 수)입니다. 기본값은 5입니다.</translation>
    </message>
    <message>
        <source>Give the risk of ruin for this bankroll.</source>
        <translation>이 금액을 모두 잃을 확률을 구합니다.</translation>
    </message>
    <message>
        <source>Give the risk of ruin on a trip of this many hours.</source>
        <translation>이 시간 동안의 원정에서 그 돈을 모두 잃을 확률을 구합니다.</translation>
    </message>
    <message>
        <source>The money for that trip, if it is not the whole bankroll.</source>
        <translation>그 원정에 가져갈 돈입니다. 뱅크롤 전액이 아닐 때 지정합니다.</translation>
    </message>
    <message>
        <source>Give the chance of gaining so much on that trip.</source>
        <translation>그 원정에서 이 금액을 딸 확률을 구합니다.</translation>
    </message>
    <message>
        <source>Rounds played in an hour. The default is 100.</source>
        <translation>기본값은 100입니다.</translation>
    </message>
</context>
<context>
    <name>CardText</name>
    <message>
        <source>%1 is not a card. Give a rank (A, 2 to 9, T or 10, J, Q, K) and, if you like, a suit (s, h, d, c), as in &quot;5 A Td&quot;.</source>
        <translation>카드가 아닙니다: %1. &quot;5 A Td&quot;처럼 랭크(A, 2~9, T 또는 10, J, Q, K)를 쓰고, 원하면 무늬(s, h, d, c)를 붙이세요.</translation>
    </message>
    <message>
        <source>%1 could be several cards of one rank, or two cards of which one is a spade. Give each card, as in &quot;8 8&quot; or &quot;2 8s&quot;.</source>
        <translation>%1 표기가 같은 랭크 여러 장인지, 한 장이 스페이드인 두 장인지 알 수 없습니다. &quot;8 8&quot;이나 &quot;2 8s&quot;처럼 한 장씩 쓰세요.</translation>
    </message>
</context>
<context>
    <name>Celebration</name>
    <message>
        <source>Blackjack!</source>
        <translation>블랙잭!</translation>
    </message>
</context>
<context>
    <name>ChartCommand</name>
    <message>
        <source>Index plays, the most valuable first:</source>
        <translation>인덱스 플레이(가치가 높은 순):</translation>
    </message>
    <message>
        <source>Works out basic strategy for a table.</source>
        <translation>테이블의 기본 전략을 계산합니다.</translation>
    </message>
</context>
<context>
    <name>ChartPainting</name>
    <message>
        <source>S2: stand when the count is 2 or more.</source>
        <translation>S2: 카운트가 2 이상일 때만 스탠드합니다.</translation>
    </message>
    <message>
        <source>Basic strategy: %1</source>
        <translation>기본 전략: %1</translation>
    </message>
    <message>
        <source>Of several plays in a cell, take the first that the count and the table allow.</source>
        <translation>한 칸에 여러 개가 있으면 카운트와 규칙이 허용하는 첫 번째를 택합니다.</translation>
    </message>
</context>
<context>
    <name>ChartRuleWords</name>
    <message>
        <source>%1 or more</source>
        <translation>%1 이상</translation>
    </message>
    <message>
        <source>%1 or less</source>
        <translation>%1 이하</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 또는 %2</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1~%2</translation>
    </message>
    <message>
        <source>soft %1</source>
        <translation>소프트 %1</translation>
    </message>
    <message>
        <source>a long hand of %1</source>
        <translation>롱 핸드 %1</translation>
    </message>
    <message>
        <source>an ace</source>
        <translation>에이스</translation>
    </message>
    <message>
        <source>any card</source>
        <translation>모든 카드</translation>
    </message>
    <message>
        <source>ace</source>
        <translation>에이스</translation>
    </message>
    <message>
        <source>the dealer&apos;s soft %1</source>
        <translation>소프트 %1</translation>
    </message>
    <message>
        <source>the dealer&apos;s %1</source>
        <translation>합계 %1</translation>
    </message>
    <message>
        <source>Redouble %1 against %2</source>
        <translation>딜러의 %2 상대로 %1에서는 리더블</translation>
    </message>
    <message>
        <source>Rescue %1 against %2</source>
        <translation>딜러의 %2 상대로 %1에서는 레스큐</translation>
    </message>
    <message>
        <source>Play on with %1 against %2</source>
        <translation>딜러의 %2 상대로 %1에서는 계속 플레이</translation>
    </message>
    <message>
        <source>Hit %1 against %2</source>
        <translation>딜러의 %2 상대로 %1에서는 히트</translation>
    </message>
    <message>
        <source>Double %1 against %2</source>
        <translation>딜러의 %2 상대로 %1에서는 더블</translation>
    </message>
    <message>
        <source>Split %1 against %2</source>
        <translation>딜러의 %2 상대로 %1에서는 스플릿</translation>
    </message>
    <message>
        <source>Surrender %1 against %2</source>
        <translation>딜러의 %2 상대로 %1에서는 서렌더</translation>
    </message>
    <message>
        <source>Stand on %1 against %2</source>
        <translation>딜러의 %2 상대로 %1에서는 스탠드</translation>
    </message>
    <message>
        <source>%1 when you cannot double</source>
        <translation>더블할 수 없으면 %1</translation>
    </message>
    <message>
        <source>%1 when you cannot split</source>
        <translation>스플릿할 수 없으면 %1</translation>
    </message>
    <message>
        <source>%1 when you cannot surrender</source>
        <translation>서렌더할 수 없으면 %1</translation>
    </message>
    <message>
        <source>%1 when you cannot hit</source>
        <translation>히트할 수 없으면 %1</translation>
    </message>
    <message>
        <source>once in ten times</source>
        <translation>열 번에 한 번</translation>
    </message>
    <message>
        <source>two times in ten</source>
        <translation>열 번에 두 번</translation>
    </message>
    <message>
        <source>three times in ten</source>
        <translation>열 번에 세 번</translation>
    </message>
    <message>
        <source>four times in ten</source>
        <translation>열 번에 네 번</translation>
    </message>
    <message>
        <source>five times in ten</source>
        <translation>열 번에 다섯 번</translation>
    </message>
    <message>
        <source>six times in ten</source>
        <translation>열 번에 여섯 번</translation>
    </message>
    <message>
        <source>one time in four</source>
        <translation>네 번 중 한 번</translation>
    </message>
    <message>
        <source>%1 of the time</source>
        <translation>전체의 %1</translation>
    </message>
    <message>
        <source>the dealer already has enough to beat you</source>
        <translation>딜러가 이미 나를 이기는 패입니다</translation>
    </message>
    <message>
        <source>a bust costs a free hand nothing</source>
        <translation>프리 핸드는 버스트해도 잃을 것이 없습니다</translation>
    </message>
    <message>
        <source>a 21 would pay a bonus, which is worth the risk</source>
        <translation>21이 되면 보너스를 받으니 위험을 감수할 만합니다</translation>
    </message>
    <message>
        <source>any card that does not bust you wins the hand</source>
        <translation>버스트만 하지 않으면 어떤 카드를 받아도 이깁니다</translation>
    </message>
    <message>
        <source>no card can bust you</source>
        <translation>어떤 카드를 받아도 버스트하지 않습니다</translation>
    </message>
    <message>
        <source>standing loses even more often</source>
        <translation>스탠드하면 더 자주 집니다</translation>
    </message>
    <message>
        <source>standing wins only if the dealer busts, which happens about %1</source>
        <translation>스탠드로 이기려면 딜러가 버스트해야 하는데, %1 정도뿐입니다</translation>
    </message>
    <message>
        <source>another card busts you only about %1</source>
        <translation>한 장 더 받아 버스트하는 경우는 %1 정도뿐입니다</translation>
    </message>
    <message>
        <source>there is no other choice</source>
        <translation>다른 선택지가 없습니다</translation>
    </message>
    <message>
        <source>you have already beaten the dealer</source>
        <translation>이미 딜러를 이겼습니다</translation>
    </message>
    <message>
        <source>the dealer busts about %1</source>
        <translation>딜러가 %1 정도 버스트합니다</translation>
    </message>
    <message>
        <source>this hand is worth more than the two that a split would make</source>
        <translation>둘로 스플릿하는 것보다 이대로가 더 가치 있습니다</translation>
    </message>
    <message>
        <source>most cards would bust you</source>
        <translation>대부분의 카드에 버스트합니다</translation>
    </message>
    <message>
        <source>another card is more likely to hurt than to help</source>
        <translation>한 장 더 받으면 득보다 실이 되기 쉽습니다</translation>
    </message>
    <message>
        <source>the house pays for it, so you can win more at no extra risk</source>
        <translation>하우스가 대신 걸어 주므로 더 딸 수는 있어도 더 잃지는 않습니다</translation>
    </message>
    <message>
        <source>playing on loses less than half the bet on average</source>
        <translation>끝까지 플레이하면 평균 손실이 베팅의 절반보다 적습니다</translation>
    </message>
    <message>
        <source>you cannot bust, and the dealer busts about %1</source>
        <translation>나는 버스트하지 않고, 딜러는 %1 정도 버스트합니다</translation>
    </message>
    <message>
        <source>with one more card you win more often than you lose</source>
        <translation>한 장 더 받으면 질 때보다 이길 때가 많습니다</translation>
    </message>
    <message>
        <source>two new hands gain more than one hand of %1</source>
        <translation>합계 %1인 핸드 하나보다 새 핸드 둘이 더 많이 땁니다</translation>
    </message>
    <message>
        <source>two new hands lose less than one hand of %1</source>
        <translation>합계 %1인 핸드 하나보다 새 핸드 둘이 덜 잃습니다</translation>
    </message>
    <message>
        <source>playing on loses more than half the bet on average</source>
        <translation>끝까지 플레이하면 평균적으로 베팅의 절반 넘게 잃습니다</translation>
    </message>
    <message>
        <source>doubling for just one card does worse here</source>
        <translation>여기서는 베팅을 두 배로 하고 한 장만 받으면 더 불리합니다</translation>
    </message>
    <message>
        <source>two hands would do worse than this one</source>
        <translation>두 핸드로 나누면 지금보다 더 불리합니다</translation>
    </message>
    <message>
        <source>Swap: the two hands are worth more together that way.</source>
        <translation>스왑: 바꾸면 두 핸드를 합친 가치가 더 큽니다.</translation>
    </message>
    <message>
        <source>Keep: a swap would not make the two hands worth more.</source>
        <translation>유지: 바꿔도 두 핸드의 가치가 커지지 않습니다.</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <comment>a rule, and its reason</comment>
        <translation>%1: %2.</translation>
    </message>
    <message>
        <source>Decline even money: to break even it needs a dealer blackjack one time in three, and the chance is %1.</source>
        <translation>이븐 머니는 거절하세요. 딜러가 세 번에 한 번은 블랙잭이어야 본전인데, 그 확률은 %1입니다.</translation>
    </message>
    <message>
        <source>Decline insurance: to break even it needs a dealer blackjack one time in three, and the chance is %1.</source>
        <translation>인슈어런스는 거절하세요. 딜러가 세 번에 한 번은 블랙잭이어야 본전인데, 그 확률은 %1입니다.</translation>
    </message>
</context>
<context>
    <name>ChartWords</name>
    <message>
        <source>Hard</source>
        <translation>하드</translation>
    </message>
    <message>
        <source>Soft</source>
        <translation>소프트</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>페어</translation>
    </message>
    <message>
        <source>Long</source>
        <translation>롱</translation>
    </message>
    <message>
        <source>Hard %1 against %2</source>
        <translation>하드 %1 대 %2</translation>
    </message>
    <message>
        <source>Soft %1 against %2</source>
        <translation>소프트 %1 대 %2</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <comment>a pair, and the up card</comment>
        <translation>%1 대 %2</translation>
    </message>
    <message>
        <source>Long hand against %1</source>
        <translation>롱 핸드 대 %1</translation>
    </message>
    <message>
        <source>Long %1 against %2</source>
        <translation>롱 %1 대 %2</translation>
    </message>
    <message>
        <source>A long hand has %1 cards. Look it up with each ace as 1.</source>
        <translation>롱 핸드는 카드가 %1장인 핸드입니다. 에이스를 모두 1로 세어 찾으세요.</translation>
    </message>
    <message>
        <source>%1, or else %2</source>
        <translation>%1, 안 되면 %2</translation>
    </message>
    <message>
        <source>House edge %1</source>
        <translation>하우스 엣지 %1</translation>
    </message>
    <message>
        <source>Player&apos;s edge %1</source>
        <translation>플레이어 엣지 %1</translation>
    </message>
    <message>
        <source>Plays</source>
        <translation>플레이</translation>
    </message>
    <message>
        <source>Swapping</source>
        <translation>스왑</translation>
    </message>
    <message>
        <source>Bonus hands</source>
        <translation>보너스 핸드</translation>
    </message>
    <message>
        <source>Doubled hands</source>
        <translation>더블한 핸드</translation>
    </message>
    <message>
        <source>Free hands</source>
        <translation>프리 핸드</translation>
    </message>
    <message>
        <source>Longer hands</source>
        <translation>3장 이상 핸드</translation>
    </message>
    <message>
        <source>soft %1</source>
        <translation>소프트 %1</translation>
    </message>
    <message>
        <source>hard %1</source>
        <translation>하드 %1</translation>
    </message>
    <message numerus="yes">
        <source>%n cards</source>
        <translation>
            <numerusform>%n장</numerusform>
        </translation>
    </message>
    <message>
        <source>6+ cards</source>
        <translation>6장 이상</translation>
    </message>
    <message>
        <source>Mixed</source>
        <comment>suits</comment>
        <translation>무늬 혼합</translation>
    </message>
    <message>
        <source>One suit</source>
        <translation>같은 무늬</translation>
    </message>
    <message>
        <source>Spades</source>
        <translation>스페이드</translation>
    </message>
    <message>
        <source>Free</source>
        <comment>a hand that the house stakes</comment>
        <translation>프리</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <comment>a part of the chart, and the dealer&apos;s totals</comment>
        <translation>%1 대 %2</translation>
    </message>
    <message>
        <source>The dealer&apos;s card</source>
        <translation>딜러의 카드</translation>
    </message>
    <message>
        <source>The dealer&apos;s soft total</source>
        <translation>딜러의 소프트 합계</translation>
    </message>
    <message>
        <source>The dealer&apos;s hard total</source>
        <translation>딜러의 하드 합계</translation>
    </message>
    <message>
        <source>Your hand is down the side, and the dealer&apos;s total along the top.</source>
        <translation>세로는 내 핸드, 가로는 딜러의 합계입니다.</translation>
    </message>
    <message>
        <source>Your hand is down the side, and the dealer&apos;s up card along the top.</source>
        <translation>세로는 내 핸드, 가로는 딜러의 업카드입니다.</translation>
    </message>
    <message>
        <source>Add both hands&apos; values, swapped and not. Take the higher sum.</source>
        <translation>스왑 전후로 두 핸드의 값을 더해 큰 쪽을 고르세요.</translation>
    </message>
    <message>
        <source>Other doubled hands stand.</source>
        <translation>그 밖의 더블한 핸드는 스탠드합니다.</translation>
    </message>
    <message>
        <source>Other hands are played as usual.</source>
        <translation>그 밖의 핸드는 평소대로 플레이합니다.</translation>
    </message>
    <message numerus="yes">
        <source>%1 (%n cards)</source>
        <translation>
            <numerusform>%1(%n장)</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 (6 cards or more)</source>
        <translation>%1(6장 이상)</translation>
    </message>
    <message>
        <source>%1 (mixed suits)</source>
        <translation>%1(무늬 혼합)</translation>
    </message>
    <message>
        <source>%1 (one suit)</source>
        <translation>%1(같은 무늬)</translation>
    </message>
    <message>
        <source>%1 (spades)</source>
        <translation>%1(스페이드)</translation>
    </message>
    <message>
        <source>%1 (a free hand)</source>
        <translation>%1(프리 핸드)</translation>
    </message>
    <message>
        <source>%1 (doubled)</source>
        <translation>%1(더블 후)</translation>
    </message>
    <message>
        <source>%1 (redoubled)</source>
        <translation>%1(리더블 후)</translation>
    </message>
    <message>
        <source>%1 (redoubled twice)</source>
        <translation>%1(리더블 2회 후)</translation>
    </message>
    <message>
        <source>Blackjack</source>
        <translation>블랙잭</translation>
    </message>
    <message>
        <source>Two hands against %1</source>
        <translation>두 핸드 대 %1</translation>
    </message>
    <message>
        <source>Free doubles</source>
        <translation>무료 더블</translation>
    </message>
    <message>
        <source>Half free</source>
        <comment>a doubled stake</comment>
        <translation>절반 무료</translation>
    </message>
    <message>
        <source>All free</source>
        <comment>a doubled stake</comment>
        <translation>전액 무료</translation>
    </message>
    <message>
        <source>%1 (doubled, half free)</source>
        <translation>%1(더블 후, 절반 무료)</translation>
    </message>
    <message>
        <source>%1 (doubled, all free)</source>
        <translation>%1(더블 후, 전액 무료)</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>a choice, and its sum</comment>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>ChoiceWords</name>
    <message>
        <source>%1 or %2?</source>
        <comment>all the choices but one, and the last</comment>
        <translation>%1 또는 %2?</translation>
    </message>
    <message>
        <source>Play a round for the bets that are down.</source>
        <translation>걸어 둔 베팅으로 한 라운드를 플레이합니다.</translation>
    </message>
    <message>
        <source>Play a round.</source>
        <translation>한 라운드를 플레이합니다.</translation>
    </message>
    <message>
        <source>Take another card. Over 21 loses.</source>
        <translation>카드를 한 장 더 받습니다. 21을 넘으면 집니다.</translation>
    </message>
    <message>
        <source>Keep this hand, and take no more cards.</source>
        <translation>카드를 더 받지 않고 이 핸드로 승부합니다.</translation>
    </message>
    <message>
        <source>Double the bet, and take exactly one more card.</source>
        <translation>베팅을 두 배로 올리고 카드를 딱 한 장 더 받습니다.</translation>
    </message>
    <message>
        <source>Take exactly one more card.</source>
        <translation>카드를 딱 한 장 더 받습니다.</translation>
    </message>
    <message>
        <source>Play a pair as two hands, with a second bet.</source>
        <translation>베팅을 하나 더 걸고 페어를 두 핸드로 나눕니다.</translation>
    </message>
    <message>
        <source>Play a pair as two hands.</source>
        <translation>페어를 두 핸드로 나눕니다.</translation>
    </message>
    <message>
        <source>Give up this hand, and get half the bet back.</source>
        <translation>이 핸드를 포기하고 베팅의 절반을 돌려받습니다.</translation>
    </message>
    <message>
        <source>Give up this hand.</source>
        <translation>이 핸드를 포기합니다.</translation>
    </message>
    <message>
        <source>Win as much as the bet now, whatever the dealer has.</source>
        <translation>딜러의 패와 상관없이 베팅한 만큼을 바로 땁니다.</translation>
    </message>
    <message>
        <source>A side bet that pays 2 to 1 if the dealer has blackjack.</source>
        <translation>딜러가 블랙잭이면 2:1로 지급되는 사이드 베팅입니다.</translation>
    </message>
    <message>
        <source>Keep the full payout, but only push if the dealer has blackjack.</source>
        <translation>배당 전액을 노립니다. 딜러도 블랙잭이면 배당을 받지 못합니다.</translation>
    </message>
    <message>
        <source>Play on without the side bet.</source>
        <translation>사이드 베팅 없이 계속합니다.</translation>
    </message>
    <message>
        <source>Double the whole stake again, for one more card.</source>
        <translation>베팅 전체를 다시 두 배로 올리고 한 장 더 받습니다.</translation>
    </message>
    <message>
        <source>Give up this doubled hand, and get half its chips back.</source>
        <translation>더블한 이 핸드를 포기하고 건 칩의 절반을 돌려받습니다.</translation>
    </message>
    <message>
        <source>The house puts up the extra bet. It wins as chips do, and costs nothing if it loses.</source>
        <translation>추가 베팅은 하우스가 냅니다. 이기면 칩과 똑같이 받고, 져도 손해가 없습니다.</translation>
    </message>
    <message>
        <source>Keep this hand. You cannot surrender it later.</source>
        <translation>이 핸드로 계속합니다. 나중에는 서렌더할 수 없습니다.</translation>
    </message>
    <message>
        <source>Exchange the second cards. A 21 made this way is not a blackjack.</source>
        <translation>두 번째 카드를 맞바꿉니다. 이렇게 만든 21은 블랙잭이 아닙니다.</translation>
    </message>
    <message>
        <source>Play both hands as they were dealt.</source>
        <translation>두 핸드를 받은 그대로 플레이합니다.</translation>
    </message>
    <message>
        <source>Swap the second cards?</source>
        <translation>두 번째 카드를 바꿀까요?</translation>
    </message>
    <message>
        <source>Surrender before the peek?</source>
        <translation>확인 전에 서렌더할까요?</translation>
    </message>
</context>
<context>
    <name>Cli</name>
    <message>
        <source>Play at a table, or let a script play with --json.</source>
        <translation>테이블에서 플레이합니다. --json 옵션을 쓰면 스크립트로 플레이할 수 있습니다.</translation>
    </message>
    <message>
        <source>Show a table&apos;s rules, or write a rule file with --json.</source>
        <translation>테이블 규칙을 보여 줍니다. --json 옵션을 쓰면 규칙 파일로 출력합니다.</translation>
    </message>
    <message>
        <source>List the rounds of a saved game, also as JSON or CSV.</source>
        <translation>저장된 게임의 라운드를 나열합니다. JSON이나 CSV로도 출력합니다.</translation>
    </message>
    <message>
        <source>Show what each action is worth, for a hand and the cards left.</source>
        <translation>핸드와 남은 카드에 따른 액션별 기댓값을 보여 줍니다.</translation>
    </message>
    <message>
        <source>Show a table&apos;s house edge.</source>
        <translation>테이블의 하우스 엣지를 보여 줍니다.</translation>
    </message>
    <message>
        <source>Show basic strategy for a table.</source>
        <translation>테이블의 기본 전략을 보여 줍니다.</translation>
    </message>
    <message>
        <source>Play millions of rounds, with flat bets or by a count.</source>
        <translation>고정 베팅이나 카운트에 따른 베팅으로 수백만 라운드를 플레이합니다.</translation>
    </message>
    <message>
        <source>Blackjack at the terminal. &quot;holecard-cli COMMAND --help&quot; lists a command&apos;s options.

Commands:</source>
        <translation>터미널에서 하는 블랙잭입니다. 명령별 옵션은 &quot;holecard-cli 명령 --help&quot;로 볼 수 있습니다.

명령:</translation>
    </message>
    <message>
        <source>A command is needed.</source>
        <translation>명령이 필요합니다.</translation>
    </message>
    <message>
        <source>A command must come first, and %1 is not one.</source>
        <translation>맨 앞에는 명령이 와야 합니다(입력값: %1).</translation>
    </message>
    <message>
        <source>%1 The commands are %2; --help explains them.</source>
        <translation>%1 쓸 수 있는 명령은 %2입니다. 설명은 --help 옵션으로 볼 수 있습니다.</translation>
    </message>
    <message>
        <source>Show how good a counting system is.</source>
        <translation>카운팅 시스템의 성능을 보여 줍니다.</translation>
    </message>
    <message>
        <source>List the reports on a counter&apos;s practices.</source>
        <translation>카운팅 연습 보고서를 나열합니다.</translation>
    </message>
</context>
<context>
    <name>CoachWords</name>
    <message>
        <source>Taking even money</source>
        <translation>이븐 머니</translation>
    </message>
    <message>
        <source>less than %1</source>
        <translation>%1 미만</translation>
    </message>
    <message>
        <source>%1 of a win</source>
        <translation>1승 기준 %1</translation>
    </message>
    <message>
        <source>%1 on a bet of %2</source>
        <translation>베팅 %2 기준 %1</translation>
    </message>
    <message>
        <source>%1 of your %2</source>
        <translation>베팅 %2 중 %1</translation>
    </message>
    <message>
        <source>Your play at a count of %1 is %2: the index is “%3”.</source>
        <translation>카운트 %1에서 내 플레이는 ‘%2’입니다. 인덱스는 ‘%3’입니다.</translation>
    </message>
    <message>
        <source>%1 With the cards left, %2 was no worse.</source>
        <translation>%1 남은 카드로 보면 ‘%2’도 손해는 아니었습니다.</translation>
    </message>
    <message>
        <source>Basic strategy says %1, though with the cards left it makes no difference.</source>
        <translation>기본 전략은 ‘%1’이지만, 남은 카드로 보면 차이가 없습니다.</translation>
    </message>
    <message>
        <source>Your last play (%1): %2</source>
        <translation>직전 플레이(%1): %2</translation>
    </message>
    <message>
        <source>Even money</source>
        <translation>이븐 머니</translation>
    </message>
    <message>
        <source>Insurance</source>
        <translation>인슈어런스</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>예</translation>
    </message>
    <message>
        <source>No</source>
        <translation>아니요</translation>
    </message>
    <message>
        <source>Basic strategy</source>
        <translation>기본 전략</translation>
    </message>
    <message>
        <source>Perfect play</source>
        <translation>최적 플레이</translation>
    </message>
    <message>
        <source>My index plays</source>
        <translation>내 인덱스 플레이</translation>
    </message>
    <message>
        <source>Right. %1</source>
        <translation>정답입니다. %1</translation>
    </message>
    <message>
        <source>Choose %1 again to go ahead.</source>
        <translation>그대로 하려면 ‘%1’ 쪽을 한 번 더 선택하세요.</translation>
    </message>
    <message>
        <source>On average: %1 %2, %3 %4.</source>
        <translation>기댓값: %1 %2, %3 %4.</translation>
    </message>
    <message>
        <source>With the cards left, %1 is best. Basic strategy says %2, which costs %3 on average.</source>
        <translation>남은 카드로 보면 최선은 ‘%1’입니다. 기본 전략인 ‘%2’의 평균 손실은 %3입니다.</translation>
    </message>
    <message>
        <source>Basic strategy says: %1. With the cards left, %2 is better by %3 on average.</source>
        <translation>기본 전략은 ‘%1’입니다. 남은 카드로 보면 ‘%2’ 쪽이 평균적으로 %3만큼 낫습니다.</translation>
    </message>
    <message>
        <source>%1 costs %2 on average.</source>
        <translation>%1에 따른 평균 손실은 %2입니다.</translation>
    </message>
    <message>
        <source>Basic strategy says %1, but with the cards left your %2 was better by %3 on average.</source>
        <translation>기본 전략은 ‘%1’이지만, 남은 카드로 보면 선택한 ‘%2’ 쪽이 평균적으로 %3만큼 나았습니다.</translation>
    </message>
    <message>
        <source>%1&apos;s last play (%2): %3</source>
        <translation>%1의 직전 플레이(%2): %3</translation>
    </message>
    <message>
        <source>%1, and you chose %2.</source>
        <translation>%1에서 ‘%2’ 쪽을 선택했습니다.</translation>
    </message>
</context>
<context>
    <name>ComputerSeats</name>
    <message>
        <source>Lulu</source>
        <translation>룰루</translation>
    </message>
    <message>
        <source>Otis</source>
        <translation>오티스</translation>
    </message>
    <message>
        <source>Coco</source>
        <translation>코코</translation>
    </message>
    <message>
        <source>Monty</source>
        <translation>몬티</translation>
    </message>
    <message>
        <source>Mabel</source>
        <translation>메이블</translation>
    </message>
    <message>
        <source>Sandeep</source>
        <translation>산디프</translation>
    </message>
    <message>
        <source>Dolly</source>
        <translation>돌리</translation>
    </message>
</context>
<context>
    <name>ContestScores</name>
    <message>
        <source>You made no mistakes. Winning or losing was down to luck.</source>
        <translation>실수가 하나도 없습니다. 칩의 증감은 카드 운이었습니다.</translation>
    </message>
    <message>
        <source>Only your decisions score. Winning or losing was mostly luck.</source>
        <translation>점수는 선택만으로 매깁니다. 칩의 증감은 대부분 카드 운이었습니다.</translation>
    </message>
    <message>
        <source>Your first try is the one that counts.</source>
        <translation>첫 도전만 기록됩니다.</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>점수</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>rounds without a mistake</source>
        <translation>실수 없는 라운드</translation>
    </message>
    <message>
        <source>Your chips</source>
        <translation>내 칩</translation>
    </message>
    <message>
        <source>as you played</source>
        <translation>내가 플레이한 결과</translation>
    </message>
    <message>
        <source>The coach&apos;s chips</source>
        <translation>코치의 칩</translation>
    </message>
    <message>
        <source>from the same cards</source>
        <translation>같은 카드로</translation>
    </message>
    <message>
        <source>You Won</source>
        <translation>우승했습니다</translation>
    </message>
    <message>
        <source>Place %1 of %2</source>
        <translation>%2명 중 %1위</translation>
    </message>
    <message>
        <source>Your chips at the end: %1.</source>
        <translation>최종 칩: %1.</translation>
    </message>
    <message>
        <source>You ran out of chips before the last round.</source>
        <translation>마지막 라운드 전에 칩이 바닥났습니다.</translation>
    </message>
    <message>
        <source>Placing</source>
        <translation>입상</translation>
    </message>
    <message>
        <source>among the first %1</source>
        <translation>%1위 이내</translation>
    </message>
    <message>
        <source>Winning</source>
        <translation>우승</translation>
    </message>
    <message>
        <source>the most chips</source>
        <translation>칩이 가장 많음</translation>
    </message>
    <message>
        <source>No mistake</source>
        <translation>실수 없음</translation>
    </message>
    <message>
        <source>not counting the last round</source>
        <translation>마지막 라운드는 제외</translation>
    </message>
    <message>
        <source>%1 wins the tournament</source>
        <translation>%1 토너먼트 우승</translation>
    </message>
    <message>
        <source>The tournament is tied</source>
        <translation>토너먼트 공동 우승</translation>
    </message>
    <message>
        <source>The player with the most chips wins.</source>
        <translation>칩이 가장 많은 사람이 이깁니다.</translation>
    </message>
    <message>
        <source>%1: earned, %2</source>
        <translation>%1: 획득, %2</translation>
    </message>
    <message>
        <source>%1: not earned, %2</source>
        <translation>%1: 미획득, %2</translation>
    </message>
    <message>
        <source>Stars</source>
        <translation>별</translation>
    </message>
    <message>
        <source>You Share First Place</source>
        <translation>공동 1위입니다</translation>
    </message>
</context>
<context>
    <name>ContestWords</name>
    <message>
        <source>Copies the dealer</source>
        <translation>딜러 따라 하기</translation>
    </message>
    <message>
        <source>Chases losses</source>
        <translation>잃으면 더 베팅</translation>
    </message>
    <message>
        <source>Takes no risk</source>
        <translation>모험은 사절</translation>
    </message>
    <message>
        <source>Bets by the standings</source>
        <translation>순위 보고 베팅</translation>
    </message>
    <message>
        <source>Bets as the leader does</source>
        <translation>선두 따라 베팅</translation>
    </message>
    <message>
        <source>Plays by the book</source>
        <translation>정석대로 플레이</translation>
    </message>
    <message>
        <source>You may double and split, and a blackjack pays 3 to 2.</source>
        <translation>더블과 스플릿이 되고, 블랙잭 배당은 3:2입니다.</translation>
    </message>
    <message>
        <source>The dealer hits a soft 17, so double 11 against an ace.</source>
        <translation>딜러가 소프트 17에서 히트하니 11은 에이스 상대로도 더블하세요.</translation>
    </message>
    <message>
        <source>You may surrender, and lose only half the bet.</source>
        <translation>서렌더하면 베팅의 절반만 잃습니다.</translation>
    </message>
    <message>
        <source>With two decks, double 9 against a 2 as well.</source>
        <translation>2덱에서는 9를 2 상대로도 더블하세요.</translation>
    </message>
    <message>
        <source>No hole card: never double against 10 or ace.</source>
        <translation>홀 카드 없음: 10이나 에이스 상대로는 더블하지 마세요.</translation>
    </message>
    <message>
        <source>A blackjack pays 6 to 5, and no double follows a split.</source>
        <translation>블랙잭 배당은 6:5이고, 스플릿 후 더블은 안 됩니다.</translation>
    </message>
    <message>
        <source>An ace counts only 1, and you win the ties.</source>
        <translation>에이스는 항상 1이고, 동점이면 이깁니다.</translation>
    </message>
    <message>
        <source>Five cards that do not bust win at once.</source>
        <translation>버스트 없이 다섯 장을 받으면 바로 이깁니다.</translation>
    </message>
    <message>
        <source>There is no largest bet, so no lead is safe.</source>
        <translation>최대 베팅이 없어 앞서도 안심할 수 없습니다.</translation>
    </message>
    <message>
        <source>Only hit or stand. Whoever has the white button bets first.</source>
        <translation>히트와 스탠드만 있습니다. 베팅은 버튼부터 차례로 합니다.</translation>
    </message>
    <message>
        <source>Round %1: %2</source>
        <translation>%1라운드: %2</translation>
    </message>
    <message>
        <source>Daily Shoe, %1</source>
        <translation>데일리 슈 %1</translation>
    </message>
    <message>
        <source>Rounds without a mistake: %1 of %2</source>
        <translation>실수 없는 라운드: %1 / %2</translation>
    </message>
    <message>
        <source>Bets big</source>
        <translation>크게 베팅</translation>
    </message>
    <message>
        <source>There are no tens, but your 21 always wins.</source>
        <translation>10 카드가 없지만, 내 21은 항상 이깁니다.</translation>
    </message>
    <message>
        <source>Take every free double. A dealer&apos;s 22 pushes.</source>
        <translation>프리 더블은 모두 받으세요. 딜러의 22는 푸시입니다.</translation>
    </message>
    <message>
        <source>You play two hands, and may swap their second cards.</source>
        <translation>두 핸드를 플레이하며, 두 번째 카드를 스왑할 수 있습니다.</translation>
    </message>
    <message>
        <source>You see both the dealer&apos;s cards, but lose the ties.</source>
        <translation>딜러의 두 장이 다 보이지만, 동점이면 집니다.</translation>
    </message>
    <message>
        <source>No hole card: a dealer blackjack takes doubles too.</source>
        <translation>홀 카드 없음: 뒤늦은 블랙잭은 더블 베팅도 가져갑니다.</translation>
    </message>
    <message>
        <source>d MMM yyyy</source>
        <comment>the pattern of a date, as Qt reads it</comment>
        <translation>yyyy년 M월 d일</translation>
    </message>
</context>
<context>
    <name>CountBars</name>
    <message>
        <source>%1: its share of the rounds, in percent</source>
        <translation>%1별 라운드 비율(%)</translation>
    </message>
    <message>
        <source>The player&apos;s edge at each, in percent</source>
        <translation>카운트별 플레이어 엣지(%)</translation>
    </message>
</context>
<context>
    <name>CountingOptions</name>
    <message>
        <source>--%1 takes one of %2, and not %3.</source>
        <translation>--%1 값은 %2 중 하나여야 합니다(입력값: %3).</translation>
    </message>
    <message>
        <source>How finely the decks left are estimated: exact (the default), whole, half or quarter.</source>
        <translation>남은 덱 수를 어림하는 단위: exact(기본값), whole, half, quarter.</translation>
    </message>
    <message>
        <source>How the true count is rounded: floor (the default), truncate or round.</source>
        <translation>floor(기본값), truncate, round 중 하나.</translation>
    </message>
    <message>
        <source>Add so many of the most valuable index plays, or all.</source>
        <translation>가치가 높은 인덱스 플레이부터 지정한 개수만큼 추가합니다. 전부 쓰려면 all.</translation>
    </message>
    <message>
        <source>Infinite decks cannot be counted: no card is ever used up.</source>
        <translation>무한 덱은 카드가 줄지 않으므로 카운팅할 수 없습니다.</translation>
    </message>
    <message>
        <source>hi-lo (the default), ko, hi-opt-1, hi-opt-2, omega-2, zen, halves or red-7; ten tags, for A, 2 to 9 and T; or tags with their ranks, as in &quot;2-6:+1 T,A:-1&quot;.</source>
        <translation>hi-lo(기본값), ko, hi-opt-1, hi-opt-2, omega-2, zen, halves, red-7 중 하나, A, 2~9, T 순서의 태그 10개, 또는 &quot;2-6:+1 T,A:-1&quot;처럼 랭크를 붙인 태그.</translation>
    </message>
    <message>
        <source>The running count after a shuffle, in place of the system&apos;s own.</source>
        <translation>셔플 직후의 러닝 카운트입니다. 시스템 기본값 대신 씁니다.</translation>
    </message>
    <message>
        <source>Go by a true count even if the system is unbalanced.</source>
        <translation>불균형 시스템이어도 트루 카운트를 기준으로 삼습니다.</translation>
    </message>
    <message>
        <source>Keep a side count of aces, and bet as if they had the tag of a ten.</source>
        <translation>에이스를 사이드 카운트로 세고, 10과 태그가 같다고 보고 베팅합니다.</translation>
    </message>
</context>
<context>
    <name>CountingWords</name>
    <message>
        <source>Own tags</source>
        <translation>사용자 태그</translation>
    </message>
    <message>
        <source>True count</source>
        <translation>트루 카운트</translation>
    </message>
    <message>
        <source>Running count</source>
        <translation>러닝 카운트</translation>
    </message>
    <message>
        <source>%1 ÷ %2 decks is %3, so the true count is %4.</source>
        <translation>%1 ÷ %2덱 = %3이므로 트루 카운트는 %4입니다.</translation>
    </message>
    <message>
        <source>%1 for %2</source>
        <comment>a tag, and its cards</comment>
        <translation>%2 → %1</translation>
    </message>
    <message>
        <source>Against an ace</source>
        <translation>딜러 에이스</translation>
    </message>
    <message>
        <source>%1 from %2 up</source>
        <translation>%2 이상이면 %1</translation>
    </message>
    <message>
        <source>%1 below %2</source>
        <translation>%2 미만이면 %1</translation>
    </message>
    <message>
        <source>sit out</source>
        <translation>쉬기</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>a hand, and what to do</comment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1 from %2</source>
        <comment>a bet, and a count</comment>
        <translation>%2 이상이면 %1</translation>
    </message>
    <message>
        <source>%1, flat</source>
        <translation>%1 고정</translation>
    </message>
    <message>
        <source>%1, then %2</source>
        <translation>기본 %1, %2</translation>
    </message>
    <message>
        <source>%1, if you may not split</source>
        <translation>%1 (스플릿할 수 없을 때)</translation>
    </message>
    <message>
        <source>%1, if you may not surrender</source>
        <translation>%1 (서렌더할 수 없을 때)</translation>
    </message>
    <message>
        <source>%1 ÷ %2 decks is %3, and with %4 for the imbalance the true count is %5.</source>
        <translation>%1 ÷ %2덱 = %3이고, 불균형 보정값 %4만큼 더하면 트루 카운트는 %5입니다.</translation>
    </message>
    <message>
        <source>red 7</source>
        <translation>빨간 7</translation>
    </message>
    <message>
        <source>Start from %1.</source>
        <translation>%1부터 셉니다.</translation>
    </message>
    <message>
        <source>Bets and plays go by the running count as it is.</source>
        <translation>러닝 카운트를 그대로 베팅과 플레이의 기준으로 씁니다.</translation>
    </message>
    <message>
        <source>Divide by the decks left for the true count.</source>
        <translation>남은 덱 수로 나누면 트루 카운트가 됩니다.</translation>
    </message>
    <message>
        <source>For bets, first add %1 for each ace left beyond the usual four per deck.</source>
        <translation>베팅할 때는 먼저, 덱당 4장을 넘게 남은 에이스 한 장마다 %1만큼 더합니다.</translation>
    </message>
    <message>
        <source>These tags count an ace as a ten, so a side count changes no bet.</source>
        <translation>이 태그는 에이스를 10과 같게 세므로 사이드 카운트를 해도 베팅은 바뀌지 않습니다.</translation>
    </message>
    <message>
        <source>%1 running %2</source>
        <translation>%1 러닝 %2</translation>
    </message>
    <message>
        <source>Decks left %1</source>
        <translation>남은 덱 %1</translation>
    </message>
    <message>
        <source>True count %1</source>
        <translation>트루 카운트 %1</translation>
    </message>
    <message>
        <source>Aces seen %1</source>
        <translation>나온 에이스 %1</translation>
    </message>
    <message>
        <source>For bets %1</source>
        <translation>베팅용 %1</translation>
    </message>
    <message>
        <source>The true count is %1 ÷ decks left%2.</source>
        <comment>%2 is such as &quot; + 4&quot;, or nothing</comment>
        <translation>트루 카운트는 %1 ÷ 남은 덱 수%2입니다.</translation>
    </message>
    <message>
        <source>running count</source>
        <translation>러닝 카운트</translation>
    </message>
    <message>
        <source>At a count of %1 your ramp sits out, and you bet %2.</source>
        <translation>카운트 %1에서 램프대로라면 쉬어야 하는데, %2만큼 걸었습니다.</translation>
    </message>
    <message>
        <source>At a count of %1 your ramp bets %2, and you bet %3.</source>
        <translation>카운트 %1에서 램프의 베팅은 %2인데, %3만큼 걸었습니다.</translation>
    </message>
    <message>
        <source>Your ramp: %1</source>
        <translation>내 램프: %1</translation>
    </message>
</context>
<context>
    <name>Course</name>
    <message>
        <source>Choosing a Table</source>
        <translation>테이블 고르기</translation>
    </message>
    <message>
        <source>And what an evening costs</source>
        <translation>하룻저녁에 드는 비용까지</translation>
    </message>
    <message>
        <source>Before you sit down, read the sign with the smallest and largest bet. Choose a table whose smallest you can easily afford.</source>
        <translation>앉기 전에 안내판부터 읽으세요. 최소 베팅과 최대 베팅이 적혀 있는데, 최소 베팅이 부담 없는 금액이어야 합니다.</translation>
    </message>
    <message>
        <source>Then read the felt. Look for a blackjack that pays 3 to 2, and a dealer who stands on all 17s.</source>
        <translation>다음은 펠트의 글을 읽으세요. 블랙잭 배당이 3:2이고 딜러가 모든 17에서 스탠드하는 테이블을 찾으세요.</translation>
    </message>
    <message>
        <source>With basic strategy, this table keeps about 0.4% of all that you bet. Finish the hand.</source>
        <translation>기본 전략을 쓰면 이 테이블은 총 베팅액의 약 0.4%를 가져갑니다. 핸드를 마저 플레이하세요.</translation>
    </message>
    <message>
        <source>This one</source>
        <translation>이 테이블</translation>
    </message>
    <message>
        <source>The last one</source>
        <translation>이전 테이블</translation>
    </message>
    <message>
        <source>A blackjack pays only 6 to 5 here, which costs you far more than one deck saves.</source>
        <translation>여기는 블랙잭 배당이 6:5뿐입니다. 그 손해가 1덱으로 얻는 이득보다 훨씬 큽니다.</translation>
    </message>
    <message>
        <source>Right: this table keeps about 1.5%, which is four times as much. Finish the hand.</source>
        <translation>맞습니다, 이 테이블은 네 배인 약 1.5%를 가져갑니다. 핸드를 마저 플레이하세요.</translation>
    </message>
    <message>
        <source>In an evening you bet 10 on each of 200 hands, at the table that keeps 0.4%. What does that cost on average?</source>
        <translation>0.4%를 가져가는 테이블에서 하룻저녁에 10씩 200핸드를 베팅합니다. 평균적으로 얼마를 잃을까요?</translation>
    </message>
    <message>
        <source>You bet 2,000 in all, and 1% of that is 20.</source>
        <translation>총 베팅액은 2,000이고, 그 1%는 20입니다.</translation>
    </message>
    <message>
        <source>Right, but luck moves far more chips than that. One evening in three ends more than 160 up or down.</source>
        <translation>맞습니다. 하지만 운의 영향이 훨씬 커서, 사흘에 하루꼴로 160 넘게 따거나 잃습니다.</translation>
    </message>
    <message>
        <source>At a Real Table</source>
        <translation>실제 테이블에서</translation>
    </message>
    <message>
        <source>Buying in, and hand signals</source>
        <translation>칩 구입과 수신호</translation>
    </message>
    <message>
        <source>To buy chips, wait for the round to end and lay your money on the felt, outside the circle. The dealer is not allowed to take it from your hand.</source>
        <translation>칩을 사려면 라운드가 끝나기를 기다렸다가 돈을 원 바깥의 펠트 위에 놓으세요. 딜러는 돈을 손으로 건네받을 수 없습니다.</translation>
    </message>
    <message>
        <source>Once the first card is out, leave your bet alone. Never touch cards that are dealt face up.</source>
        <translation>첫 카드가 나온 뒤에는 베팅에 손대지 마세요. 앞면으로 받은 카드도 절대 만지면 안 됩니다.</translation>
    </message>
    <message>
        <source>The cameras cannot hear you, so each play has a signal. To hit, tap the felt behind your cards.</source>
        <translation>카메라는 소리를 듣지 못하므로 플레이마다 수신호가 있습니다. 히트하려면 카드 뒤쪽의 펠트를 톡톡 두드리세요.</translation>
    </message>
    <message>
        <source>To stand, wave a flat hand over your cards.</source>
        <translation>스탠드하려면 손을 펴서 카드 위에서 좌우로 저으세요.</translation>
    </message>
    <message>
        <source>To double, put a second bet beside the first, never on top of it, and hold out one finger.</source>
        <translation>더블하려면 추가 베팅을 처음 베팅 위가 아닌 옆에 놓고, 손가락 하나를 펴세요.</translation>
    </message>
    <message>
        <source>To split, put down a second bet in the same way, and spread two fingers.</source>
        <translation>스플릿하려면 같은 방법으로 추가 베팅을 놓고, 손가락 두 개를 벌리세요.</translation>
    </message>
    <message>
        <source>To surrender, say so, and draw a line on the felt behind your bet.</source>
        <translation>서렌더하려면 말로 알리고, 베팅 뒤쪽의 펠트에 손가락으로 선을 그으세요.</translation>
    </message>
    <message>
        <source>Which play is this?</source>
        <translation>이 수신호는 어떤 플레이일까요?</translation>
    </message>
    <message>
        <source>There is a second bet, and one finger.</source>
        <translation>추가 베팅이 있고, 손가락은 하나입니다.</translation>
    </message>
    <message>
        <source>Most casinos let you bring a strategy card. How others play does not change your odds, so leave them to it.</source>
        <translation>대부분의 카지노에는 전략 카드를 가져가도 됩니다. 다른 사람의 플레이는 내 확률을 바꾸지 않으니 참견하지 마세요.</translation>
    </message>
    <message>
        <source>Why Count?</source>
        <translation>왜 카운팅할까?</translation>
    </message>
    <message>
        <source>High cards and low cards</source>
        <translation>높은 카드와 낮은 카드</translation>
    </message>
    <message>
        <source>Cards that are dealt do not come back until the shuffle. When many 10s and aces are left in the shoe, the odds tip towards you.</source>
        <translation>한번 나온 카드는 셔플 전까지 돌아오지 않습니다. 슈에 10과 에이스가 많이 남으면 확률이 내 쪽으로 기웁니다.</translation>
    </message>
    <message>
        <source>The Hi-Lo count keeps track of that. Count +1 for each 2 to 6 that you see, 0 for 7 to 9, and −1 for each 10 or ace.</source>
        <translation>이를 추적하는 방법이 Hi-Lo 카운트입니다. 보이는 카드마다 2~6은 +1, 7~9는 0, 10이나 에이스는 −1로 세세요.</translation>
    </message>
    <message>
        <source>What do the face-up cards count?</source>
        <translation>앞면이 보이는 카드의 카운트는 얼마일까요?</translation>
    </message>
    <message>
        <source>Each card from 2 to 6 counts +1.</source>
        <translation>2부터 6까지는 한 장에 +1입니다.</translation>
    </message>
    <message>
        <source>A king and a queen count −1 each, and a 9 counts 0.</source>
        <translation>킹과 퀸은 각각 −1이고, 9는 0입니다.</translation>
    </message>
    <message>
        <source>The 6 and the jack cancel out, and an 8 counts 0.</source>
        <translation>6과 잭은 서로 상쇄되고, 8은 0입니다.</translation>
    </message>
    <message>
        <source>Right. A high card and a low card cancel out, so counters read cards in pairs.</source>
        <translation>맞습니다. 높은 카드와 낮은 카드는 상쇄되므로, 카운터는 카드를 두 장씩 묶어 읽습니다.</translation>
    </message>
    <message>
        <source>The Running Count</source>
        <translation>러닝 카운트</translation>
    </message>
    <message>
        <source>One number, from the shuffle on</source>
        <translation>셔플부터 이어 세는 숫자 하나</translation>
    </message>
    <message>
        <source>Start from 0 at the shuffle, and add each card that you see. What do the face-up cards count?</source>
        <translation>셔플하면 0에서 시작해 보이는 카드를 하나씩 더하세요. 앞면이 보이는 카드의 카운트는 얼마일까요?</translation>
    </message>
    <message>
        <source>The 10 counts −1, and the 4 and the 5 count +1 each.</source>
        <translation>10은 −1이고, 4와 5는 각각 +1입니다.</translation>
    </message>
    <message>
        <source>Right, +1. Play the hand, and watch the dealer&apos;s cards.</source>
        <translation>맞습니다, +1입니다. 핸드를 플레이하고 딜러의 카드를 지켜보세요.</translation>
    </message>
    <message>
        <source>Add the dealer&apos;s two new cards to your +1. What is the running count now?</source>
        <translation>지금의 +1에 딜러의 새 카드 두 장을 더하세요. 이제 러닝 카운트는 얼마일까요?</translation>
    </message>
    <message>
        <source>The 6 and the king cancel out.</source>
        <translation>6과 킹은 서로 상쇄됩니다.</translation>
    </message>
    <message>
        <source>The count carries over to the next round. It stood at +1, so what is it now?</source>
        <translation>카운트는 다음 라운드로 이어집니다. 조금 전에 +1이었으니 지금은 얼마일까요?</translation>
    </message>
    <message>
        <source>The 3 and the 2 add +1 each, and the 7 adds nothing.</source>
        <translation>3과 2는 각각 +1이고, 7은 더할 것이 없습니다.</translation>
    </message>
    <message>
        <source>Right, +3. What is your play?</source>
        <translation>맞습니다, +3입니다. 어떻게 할까요?</translation>
    </message>
    <message>
        <source>That card makes the count +4. What is your play?</source>
        <translation>이 카드로 카운트는 +4가 됩니다. 어떻게 할까요?</translation>
    </message>
    <message>
        <source>And now?</source>
        <translation>이제 어떻게 할까요?</translation>
    </message>
    <message>
        <source>The last two cards were your 8 and the dealer&apos;s 10. What is the running count?</source>
        <translation>마지막 두 장은 내 8과 딜러의 10이었습니다. 러닝 카운트는 얼마일까요?</translation>
    </message>
    <message>
        <source>From +4, the 8 adds nothing and the 10 takes one away.</source>
        <translation>+4에서 8은 그대로 두고, 10은 1을 뺍니다.</translation>
    </message>
    <message>
        <source>Right. Speed comes with practice, and there is a drill for it.</source>
        <translation>맞습니다. 속도는 연습하면 붙고, 이를 위한 훈련도 있습니다.</translation>
    </message>
    <message>
        <source>The True Count</source>
        <translation>트루 카운트</translation>
    </message>
    <message>
        <source>And what counting is worth</source>
        <translation>그리고 카운팅의 가치</translation>
    </message>
    <message>
        <source>A count means more when few cards are left. The tray holds the cards that have been played, so it tells you how many remain.</source>
        <translation>남은 카드가 적을수록 카운트의 의미가 커집니다. 트레이에는 이미 쓴 카드가 쌓이므로, 보면 얼마나 남았는지 알 수 있습니다.</translation>
    </message>
    <message>
        <source>The true count is the running count divided by the decks left. With three decks left and a running count of +6, what is it?</source>
        <translation>트루 카운트는 러닝 카운트를 남은 덱 수로 나눈 값입니다. 3덱이 남았고 러닝 카운트가 +6이면 얼마일까요?</translation>
    </message>
    <message>
        <source>Divide 6 by the 3 decks that are left.</source>
        <translation>6을 남은 덱 수인 3으로 나누세요.</translation>
    </message>
    <message>
        <source>Right: each point of true count is worth about half a percent to you. Finish the hand.</source>
        <translation>맞습니다, 트루 카운트가 1 오를 때마다 약 0.5%씩 유리해집니다. 핸드를 마저 플레이하세요.</translation>
    </message>
    <message>
        <source>Now four of the six decks are in the tray, and the running count is +8. What is the true count?</source>
        <translation>이번에는 6덱 중 4덱이 트레이에 있고, 러닝 카운트는 +8입니다. 트루 카운트는 얼마일까요?</translation>
    </message>
    <message>
        <source>Divide by the decks that are left, which are two.</source>
        <translation>남은 덱 수인 2로 나누세요.</translation>
    </message>
    <message>
        <source>Right. A counter bets the minimum until the true count reaches about +2, and more as it rises.</source>
        <translation>맞습니다. 카운터는 트루 카운트가 +2쯤 될 때까지 최소 베팅만 하고, 오를수록 베팅을 늘립니다.</translation>
    </message>
    <message>
        <source>Even done perfectly, it gains only about 1% of what you bet, with long losing runs. Casinos may also refuse a counter&apos;s play.</source>
        <translation>완벽하게 해도 수익은 베팅액의 약 1%뿐이고, 오래 잃는 때도 있습니다. 카지노가 카운터의 플레이를 거부할 수도 있습니다.</translation>
    </message>
    <message>
        <source>The Test</source>
        <translation>테스트</translation>
    </message>
    <message>
        <source>Thirty hands, with no help</source>
        <translation>도움 없이 30핸드</translation>
    </message>
    <message>
        <source>What is your play?</source>
        <translation>어떻게 할까요?</translation>
    </message>
    <message>
        <source>The Aim</source>
        <translation>게임의 목표</translation>
    </message>
    <message>
        <source>What cards count, and who wins</source>
        <translation>카드의 값과 승패</translation>
    </message>
    <message>
        <source>These two cards are your hand. The aim is to get a higher total than the dealer without going over 21.</source>
        <translation>이 두 장이 내 패, 즉 핸드입니다. 21을 넘지 않으면서 딜러보다 높은 합계를 만드는 것이 목표입니다.</translation>
    </message>
    <message>
        <source>Cards from 2 to 10 count their number, and a jack, queen or king counts 10. So your king and nine make 19.</source>
        <translation>2부터 10까지는 숫자 그대로, 잭, 퀸, 킹은 10으로 셉니다. 그래서 킹과 9의 합계는 19입니다.</translation>
    </message>
    <message>
        <source>The dealer shows one card. The other, the hole card, stays face down until you have played.</source>
        <translation>딜러는 한 장만 보여 줍니다. 다른 한 장인 홀 카드는 내 플레이가 끝날 때까지 엎어 둡니다.</translation>
    </message>
    <message>
        <source>Nineteen is close to 21, so keep it as it is. Press Stand.</source>
        <translation>19는 21에 가까우니 그대로 두세요. 스탠드를 누르세요.</translation>
    </message>
    <message>
        <source>The dealer turns over a 10, and has 17. Your 19 is higher, so your bet of 10 wins 10.</source>
        <translation>딜러가 10을 뒤집어 17이 되었습니다. 내 19가 더 높으므로 베팅 10으로 10을 땁니다.</translation>
    </message>
    <message>
        <source>Here is a new hand. What is its total?</source>
        <translation>새 핸드입니다. 합계는 얼마일까요?</translation>
    </message>
    <message>
        <source>A queen counts 10, and so does a jack.</source>
        <translation>퀸은 10으로 세고, 잭도 마찬가지입니다.</translation>
    </message>
    <message>
        <source>Right, it is 20. Stand on it.</source>
        <translation>맞습니다, 20입니다. 스탠드하세요.</translation>
    </message>
    <message>
        <source>This time you have 18. Stand again.</source>
        <translation>이번에는 18입니다. 다시 스탠드하세요.</translation>
    </message>
    <message>
        <source>The dealer has 18 too. A tie is called a push, and you keep your bet.</source>
        <translation>딜러도 18입니다. 동점은 푸시라고 하며, 베팅은 그대로 돌려받습니다.</translation>
    </message>
    <message>
        <source>Hit and Stand</source>
        <translation>히트와 스탠드</translation>
    </message>
    <message>
        <source>Taking cards, and going bust</source>
        <translation>카드 받기와 버스트</translation>
    </message>
    <message>
        <source>Seven is far from 21. Press Hit to take another card.</source>
        <translation>7은 21에 한참 못 미칩니다. 히트를 눌러 카드를 한 장 더 받으세요.</translation>
    </message>
    <message>
        <source>You may hit as often as you like. No card can take 9 over 21, so hit again.</source>
        <translation>히트는 몇 번이든 할 수 있습니다. 9에서는 어떤 카드를 받아도 21을 넘지 않으니 다시 히트하세요.</translation>
    </message>
    <message>
        <source>Now you have 19. What is your play?</source>
        <translation>이제 19입니다. 어떻게 할까요?</translation>
    </message>
    <message>
        <source>You win. With 11 or less, always take another card.</source>
        <translation>이겼습니다. 11 이하에서는 항상 한 장 더 받으세요.</translation>
    </message>
    <message>
        <source>You have 16, and the dealer&apos;s 10 will usually make more. Take the risk, and hit.</source>
        <translation>내 합계는 16이고, 10을 가진 딜러는 대개 그보다 높아집니다. 위험을 감수하고 히트하세요.</translation>
    </message>
    <message>
        <source>Over 21 is a bust, which loses at once. Even the right play often loses.</source>
        <translation>21을 넘으면 버스트로, 그 즉시 집니다. 옳게 플레이해도 지는 일은 흔합니다.</translation>
    </message>
    <message>
        <source>With 17 or more, most cards would bust you. What is your play?</source>
        <translation>17 이상에서는 대부분의 카드에 버스트합니다. 어떻게 할까요?</translation>
    </message>
    <message>
        <source>The dealer can bust too, and then you win with any total.</source>
        <translation>딜러도 버스트할 수 있습니다. 그러면 내 합계가 얼마든 이깁니다.</translation>
    </message>
    <message>
        <source>Aces</source>
        <translation>에이스</translation>
    </message>
    <message>
        <source>Eleven or one, as it suits you</source>
        <translation>11 또는 1, 유리한 쪽으로</translation>
    </message>
    <message>
        <source>An ace counts 11, or 1 if 11 would bust you. While it counts 11 the hand is called soft, so this is a soft 16.</source>
        <translation>에이스는 11로 세고, 그러면 버스트할 때는 1로 셉니다. 11로 세는 동안은 소프트 핸드라고 하므로, 이 핸드는 소프트 16입니다.</translation>
    </message>
    <message>
        <source>No single card can bust a soft hand. Hit.</source>
        <translation>소프트 핸드는 한 장을 더 받아도 버스트하지 않습니다. 히트하세요.</translation>
    </message>
    <message>
        <source>That makes 20. What is your play?</source>
        <translation>20이 되었습니다. 어떻게 할까요?</translation>
    </message>
    <message>
        <source>You never have to choose what an ace counts. It is always whichever is better for you.</source>
        <translation>에이스를 얼마로 셀지 직접 고를 필요는 없습니다. 항상 유리한 쪽으로 계산됩니다.</translation>
    </message>
    <message>
        <source>What is the best total of this hand?</source>
        <translation>이 핸드의 가장 좋은 합계는 얼마일까요?</translation>
    </message>
    <message>
        <source>The ace counts 11 unless that would bust you.</source>
        <translation>버스트하지 않는 한 에이스는 11로 셉니다.</translation>
    </message>
    <message>
        <source>Right, a soft 19. That is high enough to stand on.</source>
        <translation>맞습니다, 소프트 19입니다. 스탠드하기에 충분합니다.</translation>
    </message>
    <message>
        <source>The Dealer&apos;s Rule</source>
        <translation>딜러의 규칙</translation>
    </message>
    <message>
        <source>Draw to 16, stand on 17</source>
        <translation>16까지 히트, 17부터 스탠드</translation>
    </message>
    <message>
        <source>The dealer has no choices, and the rule is printed on the felt. The dealer must draw with 16 or less, and stand with 17 or more.</source>
        <translation>딜러에게는 선택권이 없고, 그 규칙은 펠트에 적혀 있습니다. 16 이하면 반드시 카드를 받고, 17 이상이면 스탠드해야 합니다.</translation>
    </message>
    <message>
        <source>Stand on your 18, and watch the dealer&apos;s cards.</source>
        <translation>18에서 스탠드하고 딜러의 카드를 지켜보세요.</translation>
    </message>
    <message>
        <source>The dealer had to draw at 12 and again at 15, and bust.</source>
        <translation>딜러는 12에서도, 15에서도 카드를 받아야 했고 결국 버스트했습니다.</translation>
    </message>
    <message>
        <source>Suppose that the hole card is a 10, so that the dealer has 17 against your 20. What does the dealer do?</source>
        <translation>홀 카드가 10이어서 나는 20, 딜러는 17이라고 해 봅시다. 딜러는 어떻게 할까요?</translation>
    </message>
    <message>
        <source>Takes a card</source>
        <translation>카드를 받는다</translation>
    </message>
    <message>
        <source>Stands, and loses</source>
        <translation>스탠드하고 진다</translation>
    </message>
    <message>
        <source>The dealer stands on 17, whatever you hold.</source>
        <translation>내 패가 무엇이든 딜러는 17에서 스탠드합니다.</translation>
    </message>
    <message>
        <source>Right. Stand, and see.</source>
        <translation>맞습니다. 스탠드해서 확인해 보세요.</translation>
    </message>
    <message>
        <source>Blackjack</source>
        <translation>블랙잭</translation>
    </message>
    <message>
        <source>The best hand, and what it pays</source>
        <translation>최고의 핸드와 그 배당</translation>
    </message>
    <message>
        <source>An ace with a card that counts 10, as your first two cards, is a blackjack. It pays 3 to 2, so your bet of 10 wins 15.</source>
        <translation>처음 두 장이 에이스와 10점 카드이면 블랙잭입니다. 배당이 3:2이므로 베팅 10으로 15를 땁니다.</translation>
    </message>
    <message>
        <source>What would a blackjack win on a bet of 20?</source>
        <translation>20을 베팅하고 블랙잭이 나오면 얼마를 딸까요?</translation>
    </message>
    <message>
        <source>At 3 to 2, you win your bet and half as much again.</source>
        <translation>3:2에서는 베팅한 만큼에 그 절반을 더해 땁니다.</translation>
    </message>
    <message>
        <source>Right, but this other table pays only 6 to 5. The same hand on the same bet of 10 wins just 12, so avoid such tables.</source>
        <translation>정답이지만, 이 테이블은 배당이 6:5뿐입니다. 같은 핸드에 똑같이 10을 걸어도 12만 따니, 이런 테이블은 피하세요.</translation>
    </message>
    <message>
        <source>With a 10 or an ace up, the dealer first peeks at the hole card. A dealer&apos;s blackjack ends the round at once.</source>
        <translation>보이는 카드가 10이나 에이스이면 딜러는 먼저 홀 카드를 확인합니다. 딜러가 블랙잭이면 라운드가 바로 끝납니다.</translation>
    </message>
    <message>
        <source>Now you have 12, which is too low against a 7. What is your play?</source>
        <translation>이번에는 12로, 7을 상대하기에는 낮습니다. 어떻게 할까요?</translation>
    </message>
    <message>
        <source>That makes 21, but with three cards it is no blackjack. It wins only 10.</source>
        <translation>21이지만 세 장이므로 블랙잭은 아닙니다. 10만 땁니다.</translation>
    </message>
    <message>
        <source>Stiff Hands</source>
        <translation>스티프 핸드</translation>
    </message>
    <message>
        <source>Twelve to 16, the hardest to play</source>
        <translation>가장 까다로운 12~16</translation>
    </message>
    <message>
        <source>A hard 12 to 16 is called a stiff hand: it is too low to win, and easy to bust. The dealer&apos;s card decides how to play it.</source>
        <translation>하드 12~16은 스티프 핸드라고 하며, 이기기에는 낮고 버스트하기는 쉽습니다. 어떻게 할지는 딜러의 카드를 보고 정합니다.</translation>
    </message>
    <message>
        <source>With a weak card, 2 to 6, the dealer busts about four times in ten. Stand, and leave the risk to the dealer.</source>
        <translation>약한 카드인 2~6이면 딜러는 열 번에 네 번쯤 버스트합니다. 스탠드하고 위험은 딜러에게 넘기세요.</translation>
    </message>
    <message>
        <source>So 14 can win. Stand on 13 to 16 against 2 to 6.</source>
        <translation>이렇게 14로도 이길 수 있습니다. 딜러의 2~6 상대로 13~16에서는 스탠드하세요.</translation>
    </message>
    <message>
        <source>With a strong card, 7 to ace, the dealer mostly reaches 17 or more. Against those, hit until you have 17.</source>
        <translation>강한 카드인 7~에이스이면 딜러는 대개 17 이상을 만듭니다. 이때는 17이 될 때까지 히트하세요.</translation>
    </message>
    <message>
        <source>Here is 13 against a 3. What is your play?</source>
        <translation>나는 13, 딜러는 3입니다. 어떻게 할까요?</translation>
    </message>
    <message>
        <source>You lost, yet the play was right. Judge a play by the odds, and never by one result.</source>
        <translation>졌지만 플레이는 옳았습니다. 플레이는 한 번의 결과가 아니라 확률로 판단하세요.</translation>
    </message>
    <message>
        <source>Here is 15 against an 8. What is your play?</source>
        <translation>나는 15, 딜러는 8입니다. 어떻게 할까요?</translation>
    </message>
    <message>
        <source>Twelve is the exception, since only a 10 can bust it. Stand on 12 against 4, 5 or 6, and hit it against all the rest.</source>
        <translation>12는 10점 카드에만 버스트하므로 예외입니다. 딜러의 4, 5, 6 상대로는 스탠드하고, 나머지에는 히트하세요.</translation>
    </message>
    <message>
        <source>Here is 12 against a 5. What is your play?</source>
        <translation>나는 12, 딜러는 5입니다. 어떻게 할까요?</translation>
    </message>
    <message>
        <source>Those few rules cover most of the hands that you will ever be dealt.</source>
        <translation>이 몇 가지 규칙만으로 앞으로 받을 핸드 대부분을 플레이할 수 있습니다.</translation>
    </message>
    <message>
        <source>Doubling</source>
        <translation>더블</translation>
    </message>
    <message>
        <source>Twice the bet, for one card</source>
        <translation>베팅은 두 배, 카드는 한 장</translation>
    </message>
    <message>
        <source>When your first two cards are promising, you may double your bet. You then get exactly one more card.</source>
        <translation>처음 두 장이 유망하면 베팅을 두 배로 올리는 더블을 할 수 있습니다. 그러면 카드는 딱 한 장만 더 받습니다.</translation>
    </message>
    <message>
        <source>Double 11 against 2 to 10. Press Double.</source>
        <translation>11은 딜러의 2~10 상대로 더블합니다. 더블을 누르세요.</translation>
    </message>
    <message>
        <source>Your 20 wins on both bets, so you gain 20.</source>
        <translation>20으로 이겨 두 베팅 모두 배당을 받으니 20을 땁니다.</translation>
    </message>
    <message>
        <source>Double 10 against 2 to 9. What is your play?</source>
        <translation>10은 딜러의 2~9 상대로 더블합니다. 어떻게 할까요?</translation>
    </message>
    <message>
        <source>You have 10 again, but look at the dealer&apos;s card. What is your play?</source>
        <translation>또 10이지만 딜러의 카드를 잘 보세요. 어떻게 할까요?</translation>
    </message>
    <message>
        <source>Double 9 only against 3 to 6. What is your play?</source>
        <translation>9는 딜러의 3~6 상대로만 더블합니다. 어떻게 할까요?</translation>
    </message>
    <message>
        <source>Double 11 against 2 to 10; double 10 against 2 to 9; and double 9 against 3 to 6. With 8 or less, just hit.</source>
        <translation>11은 2~10, 10은 2~9, 9는 3~6 상대로 더블하세요. 8 이하에서는 그냥 히트합니다.</translation>
    </message>
    <message>
        <source>Splitting</source>
        <translation>스플릿</translation>
    </message>
    <message>
        <source>One pair, two hands</source>
        <translation>페어 하나를 두 핸드로</translation>
    </message>
    <message>
        <source>A pair can be split into two hands, each with its own bet. Always split 8s, since 16 is the worst total.</source>
        <translation>페어는 두 핸드로 나누어 각각 베팅하는 스플릿을 할 수 있습니다. 16은 최악의 합계이니 8 페어는 항상 스플릿하세요.</translation>
    </message>
    <message>
        <source>Each 8 gets a second card, and you play the hands in turn. The first has 18.</source>
        <translation>각 8에 두 번째 카드를 받고, 핸드를 차례로 플레이합니다. 첫 핸드는 18입니다.</translation>
    </message>
    <message>
        <source>Now play the second hand.</source>
        <translation>이제 두 번째 핸드를 플레이하세요.</translation>
    </message>
    <message>
        <source>One bad hand became two good ones, and both won.</source>
        <translation>나쁜 핸드 하나가 좋은 핸드 둘이 되었고, 둘 다 이겼습니다.</translation>
    </message>
    <message>
        <source>Always split aces too. Each of them gets only one more card.</source>
        <translation>에이스도 항상 스플릿하세요. 각각 한 장씩만 더 받습니다.</translation>
    </message>
    <message>
        <source>Never split 10s, since 20 is good as it is, nor 5s, which play as a 10. What is your play?</source>
        <translation>10 페어는 20 그대로가 좋고 5 페어는 합계 10으로 플레이하니, 둘 다 스플릿하지 마세요. 어떻게 할까요?</translation>
    </message>
    <message>
        <source>Split 2s, 3s, 6s, 7s and 9s against a weak card, 2 to 6. What is your play?</source>
        <translation>2, 3, 6, 7, 9 페어는 약한 카드인 2~6 상대로 스플릿합니다. 어떻게 할까요?</translation>
    </message>
    <message>
        <source>Play the first hand.</source>
        <translation>첫 번째 핸드를 플레이하세요.</translation>
    </message>
    <message>
        <source>Against a 10, a small pair is not worth a second bet. Play it by its total.</source>
        <translation>딜러가 10이면 낮은 페어에 베팅을 더 걸 가치가 없습니다. 합계대로 플레이하세요.</translation>
    </message>
    <message>
        <source>Soft Hands</source>
        <translation>소프트 핸드</translation>
    </message>
    <message>
        <source>When an ace counts 11</source>
        <translation>에이스를 11로 셀 때</translation>
    </message>
    <message>
        <source>Never stand on a soft 17 or less, since one more card cannot bust you. What is your play?</source>
        <translation>소프트 17 이하는 한 장 더 받아도 버스트하지 않으니 절대 스탠드하지 마세요. 어떻게 할까요?</translation>
    </message>
    <message>
        <source>Stand on a soft 19 or more. You have a soft 20.</source>
        <translation>소프트 19 이상에서는 스탠드하세요. 지금은 소프트 20입니다.</translation>
    </message>
    <message>
        <source>Against a 5 or a 6, the dealer&apos;s weakest cards, double a soft 13 to 18. What is your play?</source>
        <translation>딜러의 가장 약한 카드인 5나 6 상대로는 소프트 13~18에서 더블합니다. 어떻게 할까요?</translation>
    </message>
    <message>
        <source>Soft 18 has a rule of its own. Double it against 3 to 6, stand against 2, 7 or 8, and hit against 9, 10 or ace.</source>
        <translation>소프트 18에는 따로 규칙이 있습니다. 3~6 상대로는 더블, 2, 7, 8 상대로는 스탠드, 9, 10, 에이스 상대로는 히트하세요.</translation>
    </message>
    <message>
        <source>The dealer shows an 8. What is your play?</source>
        <translation>딜러의 카드는 8입니다. 어떻게 할까요?</translation>
    </message>
    <message>
        <source>Here is a soft 18 again. What is your play?</source>
        <translation>다시 소프트 18입니다. 어떻게 할까요?</translation>
    </message>
    <message>
        <source>Standing on 18 would have lost to 19. An ace gives you a second chance, so use it.</source>
        <translation>18에서 스탠드했다면 19에 졌을 것입니다. 에이스가 주는 두 번째 기회를 활용하세요.</translation>
    </message>
    <message>
        <source>Insurance, Surrender</source>
        <translation>인슈어런스, 서렌더</translation>
    </message>
    <message>
        <source>One to refuse, and one to use</source>
        <translation>하나는 거절, 하나는 활용</translation>
    </message>
    <message>
        <source>With an ace up, the dealer offers insurance. It is a side bet that the hole card counts 10, and it pays 2 to 1.</source>
        <translation>보이는 카드가 에이스이면 딜러가 인슈어런스를 제안합니다. 홀 카드가 10점이라는 데 거는 사이드 베팅으로, 배당은 2:1입니다.</translation>
    </message>
    <message>
        <source>Fewer than one card in three counts 10, so that bet loses in the long run. Always refuse it.</source>
        <translation>10점 카드는 세 장에 한 장도 안 되므로 이 베팅은 길게 보면 손해입니다. 항상 거절하세요.</translation>
    </message>
    <message>
        <source>The dealer has no blackjack, so the hand goes on. What is your play?</source>
        <translation>딜러가 블랙잭이 아니므로 핸드가 계속됩니다. 어떻게 할까요?</translation>
    </message>
    <message>
        <source>You won the whole 15, where even money would have paid 10.</source>
        <translation>이븐 머니였다면 10만 받았겠지만, 15를 온전히 땄습니다.</translation>
    </message>
    <message>
        <source>You have 16 again, but against a 7. What is your play?</source>
        <translation>또 16이지만 이번에는 딜러가 7입니다. 어떻게 할까요?</translation>
    </message>
    <message>
        <source>This table has only one deck, which helps you a little, but read its felt. Which of the two is better for you?</source>
        <translation>이 테이블은 덱이 하나라 조금 유리하지만, 펠트의 글을 읽어 보세요. 둘 중 어느 쪽이 더 유리할까요?</translation>
    </message>
    <message>
        <source>No pattern of bets can beat the house&apos;s edge. Decide what you can lose before you sit down, and stop there at the latest.</source>
        <translation>어떤 베팅 방식으로도 하우스 엣지를 이길 수 없습니다. 앉기 전에 잃어도 되는 금액을 정하고, 늦어도 거기서 멈추세요.</translation>
    </message>
    <message>
        <source>And what do these count?</source>
        <translation>그럼 이 카드들은 얼마일까요?</translation>
    </message>
    <message>
        <source>Another card would most likely take you over 21.</source>
        <translation>한 장 더 받으면 21을 넘을 가능성이 큽니다.</translation>
    </message>
    <message>
        <source>Your 20 beats the dealer&apos;s 18, so you win again. All the chips in this game are play money.</source>
        <translation>20이 딜러의 18보다 높아 또 이겼습니다. 이 게임의 칩은 모두 놀이용입니다.</translation>
    </message>
    <message>
        <source>Your ace now counts 1, and a hand with no ace that counts 11 is called hard. A hard 16 is too low against a 9, so hit again.</source>
        <translation>이제 에이스는 1로 계산되며, 11로 세는 에이스가 없는 핸드를 하드라고 합니다. 하드 16은 9 상대로 너무 낮으니 한 번 더 히트하세요.</translation>
    </message>
    <message>
        <source>Your soft 19 beats the dealer&apos;s 17.</source>
        <translation>소프트 19가 딜러의 17을 이겼습니다.</translation>
    </message>
    <message>
        <source>The house, as the casino is called, still wins in the long run, because you play first. If you bust you lose, even when the dealer would have bust too.</source>
        <translation>그래도 길게 보면 하우스, 즉 카지노가 이기는데, 플레이어가 먼저 플레이하기 때문입니다. 버스트하면 딜러도 버스트했을 상황이라도 집니다.</translation>
    </message>
    <message>
        <source>At your own table, click chips to set the bet, and then press Deal. Hint gives you the best play whenever you ask.</source>
        <translation>내 테이블에서는 칩을 클릭해 베팅을 정한 뒤 딜을 누르세요. 힌트를 누르면 언제든 최선의 플레이를 알려 줍니다.</translation>
    </message>
    <message>
        <source>One low card, and both bets are lost. A right double often loses, but it gains on average.</source>
        <translation>낮은 카드가 나와 두 베팅을 모두 잃었습니다. 올바른 더블도 자주 지지만 평균적으로는 이득입니다.</translation>
    </message>
    <message>
        <source>Always split aces and 8s, and never 5s or 10s. The pocket card at the end of the course has the finer points, such as 4s.</source>
        <translation>에이스와 8은 항상 스플릿하고, 5와 10은 절대 하지 마세요. 4 페어 같은 세부 사항은 코스 끝의 포켓 카드에 있습니다.</translation>
    </message>
    <message>
        <source>With a blackjack of your own you are offered even money, a sure 10, since a dealer&apos;s blackjack would tie yours. It is insurance by another name.</source>
        <translation>내가 블랙잭이면, 딜러도 블랙잭일 때 비기므로 확실한 10을 받는 이븐 머니를 제안받습니다. 이름만 다른 인슈어런스입니다.</translation>
    </message>
    <message>
        <source>Some tables let you surrender: you give the hand up, and lose only half the bet. Surrender 16 (but not two 8s) against 9, 10 or ace, and 15 against 10.</source>
        <translation>일부 테이블에서는 핸드를 포기하고 베팅의 절반만 잃는 서렌더를 할 수 있습니다. 16(8 페어 제외)은 9, 10, A 상대로, 15는 10 상대로 서렌더하세요.</translation>
    </message>
    <message>
        <source>You now know most of basic strategy, and the pocket card has the rest. It makes the house&apos;s long-run gain, its edge, small but never zero.</source>
        <translation>이제 기본 전략의 대부분을 배웠고, 나머지는 포켓 카드에 있습니다. 카지노의 장기적인 이득인 하우스 엣지는 작아지지만 0이 되지는 않습니다.</translation>
    </message>
    <message>
        <source>No tens, and bonuses for 21</source>
        <translation>10 카드는 없고 21에는 보너스</translation>
    </message>
    <message>
        <source>A Spanish deck keeps its jacks, queens and kings, but has no tens. That costs you, and the other rules give most of it back.</source>
        <translation>스패니시 덱에는 잭·퀸·킹은 있지만 10 카드가 없습니다. 그만큼 불리하지만, 다른 규칙들이 대부분 메워 줍니다.</translation>
    </message>
    <message>
        <source>With fewer tens the dealer busts less often, so you hit more. Hit this 12, even against a 6.</source>
        <translation>10점 카드가 적어 딜러가 덜 버스트하므로 더 자주 히트합니다. 6 상대라도 이 12에서는 히트하세요.</translation>
    </message>
    <message>
        <source>Your 21 always wins, whatever the dealer holds.</source>
        <translation>내 21은 딜러 패와 상관없이 항상 이깁니다.</translation>
    </message>
    <message>
        <source>6-7-8 and 7-7-7 pay a bonus, and so does 21 with five cards or more. Hit, and go for the 8.</source>
        <translation>6-7-8과 7-7-7, 그리고 다섯 장 이상으로 만든 21에는 보너스가 있습니다. 히트해서 8을 노리세요.</translation>
    </message>
    <message>
        <source>In one suit that pays 2 to 1. A doubled hand gets no bonus.</source>
        <translation>같은 무늬이면 배당은 2:1입니다. 더블한 핸드에는 보너스가 없습니다.</translation>
    </message>
    <message>
        <source>Here you may double on any number of cards. Double this 11.</source>
        <translation>여기서는 카드가 몇 장이든 더블할 수 있습니다. 이 11에서 더블하세요.</translation>
    </message>
    <message>
        <source>That left you a poor 14 against a 9. Rescue it, which gives up the hand and saves half its chips.</source>
        <translation>9 상대로 불리한 14가 되었습니다. 레스큐하세요. 핸드를 포기하고 건 칩의 절반을 건집니다.</translation>
    </message>
    <message>
        <source>This game has a chart of its own, with pages for longer hands and bonus hands. Open it at the Spanish table.</source>
        <translation>이 게임에는 3장 이상 핸드와 보너스 핸드 페이지가 딸린 전용 전략표가 있습니다. 스패니시 테이블에서 열어 보세요.</translation>
    </message>
    <message>
        <source>Free bets, and the dealer&apos;s 22</source>
        <translation>프리 베팅과 딜러의 22</translation>
    </message>
    <message>
        <source>Here the house pays for a double on two cards of hard 9 to 11. It costs you nothing, so take it.</source>
        <translation>여기서는 두 장으로 하드 9~11이면 더블 비용을 하우스가 냅니다. 공짜이니 더블하세요.</translation>
    </message>
    <message>
        <source>The gold token was paid as if it were your own chips. Had you lost, you would have lost only your bet.</source>
        <translation>금색 토큰도 내 칩과 똑같이 배당을 받았습니다. 졌더라도 내 베팅만 잃었을 것입니다.</translation>
    </message>
    <message>
        <source>A split is free too, for any pair but tens. Split these aces.</source>
        <translation>10점 페어만 아니면 스플릿도 무료입니다. 이 에이스를 스플릿하세요.</translation>
    </message>
    <message>
        <source>Here is the catch. When the dealer busts with exactly 22, your hands only push.</source>
        <translation>이것이 공짜의 대가입니다. 딜러가 정확히 22로 버스트하면 내 핸드는 푸시에 그칩니다.</translation>
    </message>
    <message>
        <source>Take every free double, and every free split but that of two 5s. Even so, this table keeps about 1% of your bets.</source>
        <translation>프리 더블은 모두, 프리 스플릿은 5 페어만 빼고 모두 받으세요. 그래도 이 테이블은 베팅액의 약 1%를 가져갑니다.</translation>
    </message>
    <message>
        <source>Two hands that can trade a card</source>
        <translation>카드를 맞바꿀 수 있는 두 핸드</translation>
    </message>
    <message>
        <source>You play two hands, each for your bet. These are 16 and 15, which are both poor.</source>
        <translation>두 핸드에 같은 금액씩 걸고 플레이합니다. 지금은 16과 15로, 둘 다 나쁩니다.</translation>
    </message>
    <message>
        <source>You may exchange their second cards. What would the hands be then?</source>
        <translation>두 번째 카드를 맞바꿀 수 있습니다. 그러면 어떤 핸드가 될까요?</translation>
    </message>
    <message>
        <source>20 and 11</source>
        <translation>20과 11</translation>
    </message>
    <message>
        <source>15 and 16</source>
        <translation>15와 16</translation>
    </message>
    <message>
        <source>The queen would join the king, and the 6 would join the 5.</source>
        <translation>퀸은 킹과, 6은 5와 짝이 됩니다.</translation>
    </message>
    <message>
        <source>Right, and both of those are good. Swap them.</source>
        <translation>맞습니다, 둘 다 좋은 핸드입니다. 스왑하세요.</translation>
    </message>
    <message>
        <source>Now play each hand by itself. The first is 20.</source>
        <translation>이제 핸드를 하나씩 플레이하세요. 첫 번째는 20입니다.</translation>
    </message>
    <message>
        <source>The second is 11, against a 7.</source>
        <translation>두 번째는 11이고, 상대는 7입니다.</translation>
    </message>
    <message>
        <source>The price is that a blackjack pays only 1 to 1, and a dealer&apos;s 22 pushes.</source>
        <translation>대신 블랙잭 배당은 1:1뿐이고, 딜러의 22는 푸시입니다.</translation>
    </message>
    <message>
        <source>For a close choice, the chart gives each hand a number. Add up the two hands each way, and take the higher sum.</source>
        <translation>애매할 때는 전략표에 있는 핸드별 값을 쓰세요. 스왑 전후로 두 핸드의 값을 더해 큰 쪽을 고르면 됩니다.</translation>
    </message>
    <message>
        <source>Both the dealer&apos;s cards face up</source>
        <translation>딜러의 두 장을 모두 공개</translation>
    </message>
    <message>
        <source>Here you see both of the dealer&apos;s cards. They make 19, and the dealer will stand.</source>
        <translation>여기서는 딜러의 카드 두 장이 다 보입니다. 합계가 19이니 딜러는 스탠드합니다.</translation>
    </message>
    <message>
        <source>Your 18 would surely lose, so hit it.</source>
        <translation>내 18로는 반드시 지니 히트하세요.</translation>
    </message>
    <message>
        <source>20 beats 19. With 19 you would have hit again, because the dealer wins ties.</source>
        <translation>20은 19를 이깁니다. 동점은 딜러 승이므로 19였다면 또 히트해야 합니다.</translation>
    </message>
    <message>
        <source>A dealer with 16 must draw, and mostly busts. That is worth splitting even two tens.</source>
        <translation>16인 딜러는 카드를 받아야 하고, 대개 버스트합니다. 10점 페어라도 스플릿할 만합니다.</translation>
    </message>
    <message>
        <source>Stand on the first hand.</source>
        <translation>첫 번째 핸드는 스탠드하세요.</translation>
    </message>
    <message>
        <source>Stand on the second too.</source>
        <translation>두 번째도 스탠드하세요.</translation>
    </message>
    <message>
        <source>You pay for seeing both cards: ties lose, and a blackjack pays only 1 to 1. The chart here goes by the dealer&apos;s total.</source>
        <translation>동점 패배와 1:1뿐인 블랙잭 배당이 카드를 보고 얻는 이득을 모두 가져갑니다. 여기 전략표는 딜러의 합계가 기준입니다.</translation>
    </message>
    <message>
        <source>No hole card, and side bets</source>
        <translation>홀 카드 없는 게임과 사이드 베팅</translation>
    </message>
    <message>
        <source>In Britain the dealer takes a second card only after you have played. So nobody knows yet whether this is a blackjack.</source>
        <translation>영국에서는 내 플레이가 끝난 뒤에야 딜러가 두 번째 카드를 받습니다. 그래서 블랙잭인지 아직 아무도 모릅니다.</translation>
    </message>
    <message>
        <source>A blackjack would take a doubled bet too. So against a 10 or an ace, only hit your 11.</source>
        <translation>블랙잭이면 더블한 베팅까지 잃습니다. 그러니 10이나 에이스 상대로는 11에서 히트만 하세요.</translation>
    </message>
    <message>
        <source>Now you have 20.</source>
        <translation>이제 20입니다.</translation>
    </message>
    <message>
        <source>The small circles are side bets, which win or lose by themselves. This time 5 was put on a pair, and two red queens pay 12 to 1.</source>
        <translation>작은 원은 사이드 베팅으로, 승패가 따로 정해집니다. 이번에는 페어에 5를 걸었고, 빨간 퀸 두 장의 배당은 12:1입니다.</translation>
    </message>
    <message>
        <source>The hand is played as usual.</source>
        <translation>핸드는 평소대로 플레이합니다.</translation>
    </message>
    <message>
        <source>The game here keeps about 0.5% of your bets. How much does the bet on a pair keep?</source>
        <translation>여기서 본 게임은 베팅액의 약 0.5%를 가져갑니다. 페어 베팅은 얼마나 가져갈까요?</translation>
    </message>
    <message>
        <source>Less than that</source>
        <translation>그보다 적게</translation>
    </message>
    <message>
        <source>About as much</source>
        <translation>비슷하게</translation>
    </message>
    <message>
        <source>Ten times as much</source>
        <translation>열 배쯤</translation>
    </message>
    <message>
        <source>It loses twelve times in thirteen, and its wins fall well short of that.</source>
        <translation>열세 번 중 열두 번은 지는데, 배당은 거기에 한참 못 미칩니다.</translation>
    </message>
    <message>
        <source>Right: it keeps about 6%. Side Bets, under the table, shows what each one costs.</source>
        <translation>맞습니다, 약 6%를 가져갑니다. 테이블 아래의 ‘사이드 베팅’에서 각각의 비용을 볼 수 있습니다.</translation>
    </message>
</context>
<context>
    <name>Display</name>
    <message>
        <source>There is no display to open the table on. To play in this terminal, run &quot;holecard-cli play&quot;.</source>
        <translation>테이블을 열 디스플레이가 없습니다. 이 터미널에서 플레이하려면 &quot;holecard-cli play&quot;를 실행하세요.</translation>
    </message>
    <message>
        <source>Qt reported: %1</source>
        <translation>Qt 메시지: %1</translation>
    </message>
</context>
<context>
    <name>Doors</name>
    <message>
        <source>Play with Friends</source>
        <translation>친구와 플레이</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>훈련</translation>
    </message>
    <message>
        <source>History</source>
        <translation>기록</translation>
    </message>
    <message>
        <source>House Rules</source>
        <translation>하우스 룰</translation>
    </message>
    <message>
        <source>How to Play</source>
        <translation>게임 방법</translation>
    </message>
    <message>
        <source>Tic-Tac-Toe</source>
        <translation>틱택토</translation>
    </message>
    <message>
        <source>A break between shoes</source>
        <translation>슈 사이에 잠깐 휴식</translation>
    </message>
    <message>
        <source>Strategy Chart</source>
        <translation>전략표</translation>
    </message>
    <message>
        <source>Every best play, to read or print</source>
        <translation>최선의 플레이를 보거나 인쇄</translation>
    </message>
    <message>
        <source>My Progress</source>
        <translation>내 훈련 기록</translation>
    </message>
    <message>
        <source>How each drill has gone</source>
        <translation>훈련별 성적</translation>
    </message>
    <message>
        <source>Simulator</source>
        <translation>시뮬레이터</translation>
    </message>
    <message>
        <source>What a way of playing earns</source>
        <translation>플레이 방식별 예상 수익</translation>
    </message>
    <message>
        <source>Counting System</source>
        <translation>카운팅 시스템</translation>
    </message>
    <message>
        <source>The tag of each card</source>
        <translation>카드별 태그</translation>
    </message>
    <message>
        <source>My Index Plays</source>
        <translation>내 인덱스 플레이</translation>
    </message>
    <message>
        <source>Where the count changes a play</source>
        <translation>카운트로 플레이가 바뀌는 경우</translation>
    </message>
    <message>
        <source>My Bet Ramp</source>
        <translation>내 베팅 램프</translation>
    </message>
    <message>
        <source>What to bet at each count</source>
        <translation>카운트별 베팅 금액</translation>
    </message>
    <message>
        <source>Every round, and your luck</source>
        <translation>모든 라운드와 운의 기록</translation>
    </message>
    <message>
        <source>Any casino&apos;s table, or yours</source>
        <translation>카지노 규칙도, 나만의 규칙도</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>배우기</translation>
    </message>
    <message>
        <source>The basics in half an hour</source>
        <translation>기초부터 30분 만에</translation>
    </message>
    <message>
        <source>Daily Shoe</source>
        <translation>데일리 슈</translation>
    </message>
    <message>
        <source>Tour</source>
        <translation>투어</translation>
    </message>
    <message>
        <source>My Page</source>
        <translation>마이 페이지</translation>
    </message>
    <message>
        <source>Mastery, records and badges</source>
        <translation>숙련도, 기록, 배지</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>설정</translation>
    </message>
    <message>
        <source>A tournament in every room</source>
        <translation>룸마다 열리는 토너먼트</translation>
    </message>
    <message>
        <source>Casino Practice</source>
        <translation>카지노 연습</translation>
    </message>
    <message>
        <source>Count at a dealer&apos;s pace</source>
        <translation>딜러의 속도에 맞춰 카운팅</translation>
    </message>
    <message>
        <source>Practice Reports</source>
        <translation>연습 보고서</translation>
    </message>
    <message>
        <source>Each error, and its cost</source>
        <translation>실수와 그 손실</translation>
    </message>
    <message>
        <source>My Pocket Card</source>
        <translation>내 포켓 카드</translation>
    </message>
    <message>
        <source>Your chart and ramp, to print</source>
        <translation>모두 모아 인쇄</translation>
    </message>
    <message>
        <source>Up to seven at one table</source>
        <translation>한 테이블에 최대 7명</translation>
    </message>
    <message>
        <source>Drills and card counting</source>
        <translation>훈련과 카드 카운팅</translation>
    </message>
    <message>
        <source>The same cards for all</source>
        <translation>모두에게 똑같은 카드</translation>
    </message>
</context>
<context>
    <name>EdgeCommand</name>
    <message>
        <source>Off a fresh shoe, the best play loses %1 of every 100 that is bet.</source>
        <translation>새 슈에서 최선으로 플레이하면 베팅 100당 %1만큼 잃습니다.</translation>
    </message>
    <message>
        <source>Off a fresh shoe, the best play wins %1 on every 100 that is bet.</source>
        <translation>새 슈에서 최선으로 플레이하면 베팅 100당 %1만큼 땁니다.</translation>
    </message>
    <message>
        <source>Works out the house edge of a table.</source>
        <translation>테이블의 하우스 엣지를 계산합니다.</translation>
    </message>
    <message>
        <source>Side bet %1</source>
        <translation>사이드 베팅 %1</translation>
    </message>
</context>
<context>
    <name>Ending</name>
    <message>
        <source>The match is a draw</source>
        <translation>매치 무승부</translation>
    </message>
    <message>
        <source>The dealer wins the match</source>
        <translation>딜러 매치 승리</translation>
    </message>
    <message>
        <source>the dealer</source>
        <translation>딜러</translation>
    </message>
    <message>
        <source>You win the match</source>
        <translation>매치에서 이겼습니다</translation>
    </message>
    <message>
        <source>%1 wins the match</source>
        <translation>%1 매치 승리</translation>
    </message>
    <message>
        <source>The players ended the match.</source>
        <translation>플레이어들이 매치를 끝냈습니다.</translation>
    </message>
    <message>
        <source>The bank is broken: the dealer has no chips left.</source>
        <translation>뱅크가 파산했습니다. 딜러에게 남은 칩이 없습니다.</translation>
    </message>
    <message>
        <source>You are out of chips.</source>
        <translation>칩이 바닥났습니다.</translation>
    </message>
    <message>
        <source>You cannot pay the minimum bet of %1.</source>
        <translation>칩이 최소 베팅 %1에 못 미칩니다.</translation>
    </message>
    <message>
        <source>%1 is out of chips.</source>
        <translation>%1의 칩이 바닥났습니다.</translation>
    </message>
    <message>
        <source>%1 cannot pay the minimum bet of %2.</source>
        <translation>%1의 칩이 최소 베팅 %2에 못 미칩니다.</translation>
    </message>
    <message>
        <source>Nobody can pay the minimum bet of %1.</source>
        <translation>모든 플레이어의 칩이 최소 베팅 %1에 못 미칩니다.</translation>
    </message>
    <message>
        <source>Only the computers can pay the minimum bet of %1.</source>
        <translation>컴퓨터를 뺀 모든 플레이어의 칩이 최소 베팅 %1에 못 미칩니다.</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>게임 종료</translation>
    </message>
    <message>
        <source>A tie for first place</source>
        <translation>공동 1위</translation>
    </message>
    <message>
        <source>%1 and %2 share the win.</source>
        <translation>%1, %2 공동 우승입니다.</translation>
    </message>
    <message>
        <source>That was the last round.</source>
        <translation>마지막 라운드가 끝났습니다.</translation>
    </message>
</context>
<context>
    <name>FeltWords</name>
    <message>
        <source>CLOSEST TO 21 WINS</source>
        <translation>21에 가까운 쪽이 승리</translation>
    </message>
    <message>
        <source>BLACKJACK PAYS %1</source>
        <translation>블랙잭 배당 %1</translation>
    </message>
    <message>
        <source>BLACKJACK BEATS 21</source>
        <translation>블랙잭이 21보다 우선</translation>
    </message>
    <message>
        <source>INSURANCE PAYS 2 TO 1</source>
        <translation>인슈어런스 배당 2:1</translation>
    </message>
    <message>
        <source>ACES COUNT 1</source>
        <translation>에이스는 1</translation>
    </message>
    <message>
        <source>PLAYERS WIN TIES</source>
        <translation>동점은 플레이어 승</translation>
    </message>
    <message>
        <source>DEALER WINS TIES</source>
        <translation>동점은 딜러 승</translation>
    </message>
    <message numerus="yes">
        <source>%n CARDS WIN</source>
        <translation>
            <numerusform>카드 %n장이면 승리</numerusform>
        </translation>
    </message>
    <message>
        <source>EARLY SURRENDER</source>
        <translation>얼리 서렌더</translation>
    </message>
    <message>
        <source>LATE SURRENDER</source>
        <translation>레이트 서렌더</translation>
    </message>
    <message>
        <source>NO HOLE CARD</source>
        <translation>홀 카드 없음</translation>
    </message>
    <message>
        <source>DOUBLE ON %1 TO %2</source>
        <translation>%1~%2에서 더블</translation>
    </message>
    <message>
        <source>BREAK THE BANK TO WIN</source>
        <translation>뱅크를 파산시키면 승리</translation>
    </message>
    <message>
        <source>EQUAL TOTALS PUSH</source>
        <translation>동점은 푸시</translation>
    </message>
    <message>
        <source>Dealer must draw to 16 and hit soft 17</source>
        <translation>딜러는 16 이하와 소프트 17에서 히트</translation>
    </message>
    <message>
        <source>Dealer must draw to 16 and stand on all 17s</source>
        <translation>딜러는 16 이하에서 히트, 모든 17에서 스탠드</translation>
    </message>
    <message>
        <source>No bets</source>
        <translation>베팅 없음</translation>
    </message>
    <message>
        <source>%1 and up</source>
        <comment>the limits of a bet</comment>
        <translation>%1 이상</translation>
    </message>
    <message>
        <source>%1 – %2</source>
        <comment>the limits of a bet</comment>
        <translation>%1~%2</translation>
    </message>
    <message>
        <source>NO TENS</source>
        <translation>10 카드 없음</translation>
    </message>
    <message>
        <source>21 ALWAYS WINS</source>
        <translation>21은 항상 승리</translation>
    </message>
    <message>
        <source>BONUSES FOR 21</source>
        <translation>21 보너스</translation>
    </message>
    <message>
        <source>FREE DOUBLES AND SPLITS</source>
        <translation>더블과 스플릿 무료</translation>
    </message>
    <message>
        <source>SWAP THE SECOND CARDS</source>
        <translation>두 번째 카드 스왑</translation>
    </message>
    <message>
        <source>DEALER&apos;S 22 PUSHES</source>
        <translation>딜러 22는 푸시</translation>
    </message>
    <message>
        <source>BLACKJACK ALWAYS WINS</source>
        <translation>블랙잭은 항상 승리</translation>
    </message>
</context>
<context>
    <name>FigureWords</name>
    <message>
        <source>%1 against %2</source>
        <comment>a play, and the dealer&apos;s up cards</comment>
        <translation>딜러 %2일 때 %1</translation>
    </message>
    <message>
        <source>%1 %2: %3</source>
        <comment>&quot;Hard&quot;, &quot;16&quot;, and what to do</comment>
        <translation>%1 %2: %3</translation>
    </message>
    <message>
        <source>%1: missed %L2 of %L3</source>
        <translation>%1: %L3번 중 %L2번 실수</translation>
    </message>
    <message>
        <source>None has been missed.</source>
        <translation>틀린 곳이 없습니다.</translation>
    </message>
    <message>
        <source>%1 %2: %3 of the rounds, with an edge of %4%</source>
        <comment>&quot;True count&quot;, and its value</comment>
        <translation>%1 %2: 전체 라운드의 %3, 엣지 %4%</translation>
    </message>
</context>
<context>
    <name>FileSwap</name>
    <message>
        <source>its files cannot be renamed</source>
        <translation>파일 이름을 바꿀 수 없습니다</translation>
    </message>
</context>
<context>
    <name>Folder</name>
    <message>
        <source>the folder cannot be made</source>
        <translation>폴더를 만들 수 없습니다</translation>
    </message>
    <message>
        <source>the disk is full or read-only</source>
        <translation>디스크가 가득 찼거나 읽기 전용입니다</translation>
    </message>
    <message>
        <source>its files cannot be renamed</source>
        <translation>파일 이름을 바꿀 수 없습니다</translation>
    </message>
</context>
<context>
    <name>Furniture</name>
    <message>
        <source>Discards</source>
        <translation>버린 카드</translation>
    </message>
    <message>
        <source>Cut card</source>
        <translation>컷 카드</translation>
    </message>
</context>
<context>
    <name>GameOptions</name>
    <message>
        <source>--seat %1 has no bankroll. Give NAME:BANKROLL, such as Player:1000. A name alone must repeat the seat before it, and gives that player another seat.</source>
        <translation>--seat %1에 뱅크롤이 없습니다. Player:1000처럼 &quot;이름:뱅크롤&quot; 형식으로 쓰세요. 이름만 쓸 때는 바로 앞 자리의 이름과 같아야 하며, 그 플레이어의 자리가 하나 늘어납니다.</translation>
    </message>
    <message>
        <source>--computer %1 names nobody at the table. Seat them with --seat NAME:BANKROLL.</source>
        <translation>--computer %1에 해당하는 플레이어가 테이블에 없습니다. &quot;--seat 이름:뱅크롤&quot;로 자리에 앉히세요.</translation>
    </message>
    <message>
        <source>To give a player another seat, repeat the name straight after it, with no bankroll.</source>
        <translation>플레이어의 자리를 늘리려면 바로 뒤에 같은 이름을 뱅크롤 없이 한 번 더 쓰세요.</translation>
    </message>
    <message>
        <source>Change one rule, as in decks=2. Repeatable. &quot;holecard-cli rules&quot; lists the keys.</source>
        <translation>decks=2처럼 규칙 하나를 바꿉니다. 여러 번 쓸 수 있습니다. 키 목록은 &quot;holecard-cli rules&quot;로 볼 수 있습니다.</translation>
    </message>
    <message>
        <source>--set %1 has no value. Give KEY=VALUE, such as decks=2.</source>
        <translation>--set %1에 값이 없습니다. decks=2처럼 &quot;키=값&quot; 형식으로 쓰세요.</translation>
    </message>
    <message>
        <source>The folder of the saved game.</source>
        <translation>게임을 저장하는 폴더입니다.</translation>
    </message>
    <message>
        <source>--data-dir must name a folder, and %1 is not one.</source>
        <translation>--data-dir 값은 폴더여야 합니다(입력값: %1).</translation>
    </message>
    <message>
        <source>Seat a player; up to seven times. The last name again, with no bankroll, gives that player another seat. The default is one seat with 1000.</source>
        <translation>플레이어를 자리에 앉힙니다. 7번까지 쓸 수 있습니다. 직전 이름을 뱅크롤 없이 다시 쓰면 그 플레이어의 자리가 하나 늘어납니다. 기본값은 뱅크롤이 1000인 자리 하나입니다.</translation>
    </message>
    <message>
        <source>Let the computer play basic strategy for the --seat of this name. Repeatable.</source>
        <translation>이 이름의 --seat 자리를 컴퓨터가 기본 전략으로 플레이합니다. 여러 번 쓸 수 있습니다.</translation>
    </message>
    <message>
        <source>The same text always gives the same shoes. Makes it a practice game.</source>
        <translation>같은 문구를 쓰면 항상 같은 슈가 나옵니다. 연습 게임이 됩니다.</translation>
    </message>
    <message>
        <source>Deal these cards first, as in &quot;5 4 A Td&quot;. Makes it a practice game.</source>
        <translation>&quot;5 4 A Td&quot;처럼 지정한 카드를 먼저 딜합니다. 연습 게임이 됩니다.</translation>
    </message>
    <message>
        <source>The table: a rule file, shorthand such as &quot;6D H17 DAS LS 6:5&quot;, or one of %1. The first is the default.</source>
        <translation>테이블입니다. 규칙 파일, &quot;6D H17 DAS LS 6:5&quot; 같은 약식 표기, 또는 %1 중 하나를 씁니다. 기본값은 첫 번째입니다.</translation>
    </message>
    <message>
        <source>%1=%2 has no effect with the other rules of this table.</source>
        <translation>%1=%2 설정은 이 테이블의 다른 규칙 때문에 효과가 없습니다.</translation>
    </message>
    <message>
        <source>The dealer peeks, so surrender=early plays as late. To surrender before the peek, set early-any or early-ten.</source>
        <translation>딜러가 블랙잭을 확인하므로 surrender=early 설정은 레이트 서렌더와 같습니다. 확인 전에 서렌더하려면 early-any 또는 early-ten 값을 쓰세요.</translation>
    </message>
</context>
<context>
    <name>HandText</name>
    <message>
        <source>%1 names no one hand at this table. A total is hard 4 to 20, or soft 12 to 20 where an ace may count 11. For any other hand, give its cards.</source>
        <translation>이 테이블에서 핸드를 하나로 특정할 수 없습니다: %1. 합계는 하드 4~20, 에이스를 11로 셀 수 있으면 소프트 12~20도 쓸 수 있습니다. 그 밖의 핸드는 카드를 직접 쓰세요.</translation>
    </message>
    <message>
        <source>%1 is taken as the cards %2 %3. Other cards with that total have slightly other odds.</source>
        <translation>%1 입력은 %2 %3 두 장으로 간주합니다. 합계가 같아도 카드가 다르면 확률이 조금 달라집니다.</translation>
    </message>
    <message>
        <source>In %1, the X could be a ten or mean &quot;times&quot;. Give each card, with T for a ten.</source>
        <translation>%1에서 X가 10인지 곱하기인지 알 수 없습니다. 10은 T로 하여 한 장씩 쓰세요.</translation>
    </message>
    <message>
        <source>%1 is taken as two cards, the second a spade. For several of one rank, give each card.</source>
        <translation>%1 입력은 둘째 장이 스페이드인 두 장으로 간주합니다. 같은 랭크 여러 장이라면 한 장씩 쓰세요.</translation>
    </message>
</context>
<context>
    <name>HandsText</name>
    <message>
        <source>Dealer</source>
        <translation>딜러</translation>
    </message>
    <message>
        <source>sits out</source>
        <translation>쉬는 중</translation>
    </message>
    <message>
        <source>bet %1</source>
        <translation>베팅 %1</translation>
    </message>
    <message>
        <source>Chips %1</source>
        <translation>칩 %1</translation>
    </message>
    <message>
        <source>Bank</source>
        <translation>뱅크</translation>
    </message>
    <message>
        <source>free %1</source>
        <translation>프리 %1</translation>
    </message>
    <message>
        <source>Side bets: %1</source>
        <translation>사이드 베팅: %1</translation>
    </message>
</context>
<context>
    <name>HelpPages</name>
    <message>
        <source>Version %1</source>
        <translation>버전 %1</translation>
    </message>
    <message>
        <source>A blackjack table for your desktop. It uses play money only, and no network.</source>
        <translation>데스크톱에서 즐기는 블랙잭 테이블입니다. 게임 머니만 쓰며 네트워크는 쓰지 않습니다.</translation>
    </message>
    <message>
        <source>Free software under the MIT licence. Built with Qt %1.</source>
        <translation>MIT 라이선스로 배포하는 자유 소프트웨어입니다. Qt %1 기반으로 만들었습니다.</translation>
    </message>
</context>
<context>
    <name>HistoryCommand</name>
    <message>
        <source>Round %L1</source>
        <translation>%L1라운드</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>연습</translation>
    </message>
    <message>
        <source>Lists every settled round, oldest first. The default folder is the window&apos;s.</source>
        <translation>정산이 끝난 모든 라운드를 오래된 순으로 나열합니다. 기본 폴더는 데스크톱 앱과 같습니다.</translation>
    </message>
    <message>
        <source>One line of JSON for each round.</source>
        <translation>라운드마다 JSON 한 줄을 출력합니다.</translation>
    </message>
    <message>
        <source>One row for each hand, for a spreadsheet.</source>
        <translation>스프레드시트용으로 핸드마다 한 행을 출력합니다.</translation>
    </message>
    <message>
        <source>Give --json or --csv, not both.</source>
        <translation>--json, --csv 중 하나만 쓰세요.</translation>
    </message>
    <message>
        <source>There is no saved game in %1.</source>
        <translation>%1에 저장된 게임이 없습니다.</translation>
    </message>
</context>
<context>
    <name>HowToPlay</name>
    <message>
        <source>The idea</source>
        <translation>개요</translation>
    </message>
    <message>
        <source>Aim</source>
        <translation>목표</translation>
    </message>
    <message>
        <source>Get closer to 21 than the dealer does. Go over 21 and you bust: you lose, even if the dealer busts too.</source>
        <translation>딜러보다 21에 가깝게 만드세요. 21을 넘으면 버스트이며, 딜러가 함께 버스트해도 집니다.</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>카드</translation>
    </message>
    <message>
        <source>Number cards count their number. Jacks, queens and kings count 10.</source>
        <translation>숫자 카드는 숫자 그대로, 잭·퀸·킹은 10으로 셉니다.</translation>
    </message>
    <message>
        <source>An ace counts 11, or 1 if 11 would bust. While it counts 11 the hand is soft, and shows both totals: 7 / 17.</source>
        <translation>에이스는 11로 세되, 그러면 버스트할 때는 1로 셉니다. 11로 세는 동안은 소프트 핸드라고 하며, 7 / 17처럼 두 합계를 함께 표시합니다.</translation>
    </message>
    <message>
        <source>An ace always counts 1, for the dealer too.</source>
        <translation>에이스는 항상 1로 셉니다. 딜러도 마찬가지입니다.</translation>
    </message>
    <message>
        <source>Bets</source>
        <translation>베팅</translation>
    </message>
    <message>
        <source>Bet from %L1 to %L2 before the deal. The chips are play money.</source>
        <translation>딜 전에 %L1~%L2 범위에서 베팅합니다. 칩은 게임 머니입니다.</translation>
    </message>
    <message>
        <source>Double your bet, take exactly one more card, and stop.</source>
        <translation>베팅을 두 배로 올리고 카드를 딱 한 장만 더 받습니다.</translation>
    </message>
    <message>
        <source>Take exactly one more card, and stop.</source>
        <translation>카드를 딱 한 장만 더 받고 멈춥니다.</translation>
    </message>
    <message>
        <source>Only on two cards that make a hard %1 to %2.</source>
        <translation>두 장의 합계가 하드 %1~%2일 때만 가능합니다.</translation>
    </message>
    <message>
        <source>On any first two cards.</source>
        <translation>처음 두 장이 무엇이든 가능합니다.</translation>
    </message>
    <message>
        <source>Also after a split.</source>
        <translation>스플릿 후에도 가능합니다.</translation>
    </message>
    <message>
        <source>Not after a split.</source>
        <translation>스플릿 후에는 할 수 없습니다.</translation>
    </message>
    <message>
        <source>Play two cards of equal value as two hands.</source>
        <translation>값이 같은 카드 두 장을 두 핸드로 나누어 플레이합니다.</translation>
    </message>
    <message>
        <source>The new hand needs a bet as large as the first.</source>
        <translation>새 핸드에도 처음과 같은 금액을 베팅해야 합니다.</translation>
    </message>
    <message numerus="yes">
        <source>You may split again, up to %n hands.</source>
        <translation>
            <numerusform>핸드가 %n개가 될 때까지 다시 스플릿할 수 있습니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>You may split only once.</source>
        <translation>스플릿은 한 번만 할 수 있습니다.</translation>
    </message>
    <message>
        <source>Split aces play on like other hands.</source>
        <translation>스플릿한 에이스도 다른 핸드처럼 플레이합니다.</translation>
    </message>
    <message>
        <source>Split aces get one card each.</source>
        <translation>스플릿한 에이스는 카드를 한 장씩만 받습니다.</translation>
    </message>
    <message>
        <source>Aces may be split again.</source>
        <translation>에이스도 다시 스플릿할 수 있습니다.</translation>
    </message>
    <message>
        <source>Aces cannot be split again.</source>
        <translation>에이스는 다시 스플릿할 수 없습니다.</translation>
    </message>
    <message>
        <source>21 after a split is not a blackjack.</source>
        <translation>스플릿 후의 21은 블랙잭이 아닙니다.</translation>
    </message>
    <message>
        <source>Give up your first two cards, and get half your bet back.</source>
        <translation>처음 두 장에서 포기하고 베팅의 절반을 돌려받습니다.</translation>
    </message>
    <message>
        <source>Give up your first two cards.</source>
        <translation>처음 두 장에서 포기합니다.</translation>
    </message>
    <message>
        <source>That holds even if the dealer turns out to have a blackjack.</source>
        <translation>딜러가 블랙잭으로 밝혀져도 마찬가지입니다.</translation>
    </message>
    <message>
        <source>If the dealer turns out to have a blackjack, you still lose it all.</source>
        <translation>딜러가 블랙잭으로 밝혀지면 서렌더해도 전부 잃습니다.</translation>
    </message>
    <message>
        <source>When the dealer shows an ace, you may stake half your bet on a dealer blackjack. It pays 2 to 1.</source>
        <translation>딜러의 업카드가 에이스이면 베팅의 절반만큼을 딜러 블랙잭에 걸 수 있습니다. 배당은 2:1입니다.</translation>
    </message>
    <message>
        <source>If you hold a blackjack, you are offered even money instead: a sure win of 1 to 1.</source>
        <translation>내가 블랙잭이면 대신 이븐 머니를 선택해 1:1 배당을 확정할 수 있습니다.</translation>
    </message>
    <message>
        <source>Your moves</source>
        <translation>액션</translation>
    </message>
    <message>
        <source>Take another card. At 21 the hand stops by itself.</source>
        <translation>카드를 한 장 더 받습니다. 21이 되면 자동으로 멈춥니다.</translation>
    </message>
    <message>
        <source>Keep the cards that you have.</source>
        <translation>카드를 더 받지 않고 멈춥니다.</translation>
    </message>
    <message>
        <source>There is none: the dealer&apos;s second card comes after you have played.</source>
        <translation>없습니다. 딜러는 플레이어의 차례가 끝난 뒤에 두 번째 카드를 받습니다.</translation>
    </message>
    <message>
        <source>The dealer&apos;s second card lies face down until you have played.</source>
        <translation>딜러의 두 번째 카드는 플레이어의 차례가 끝날 때까지 엎어 둡니다.</translation>
    </message>
    <message>
        <source>With an ace or a ten showing, the dealer peeks at it, and a blackjack ends the round at once.</source>
        <translation>업카드가 에이스나 10점 카드이면 딜러가 홀 카드를 확인하고, 블랙잭이면 라운드가 바로 끝납니다.</translation>
    </message>
    <message>
        <source>A dealer blackjack takes your doubles and splits too.</source>
        <translation>딜러가 블랙잭이면 더블과 스플릿에 건 칩도 잃습니다.</translation>
    </message>
    <message>
        <source>The decks are infinite: every card is always as likely as any other.</source>
        <translation>덱이 무한하므로 어느 카드든 나올 확률이 항상 같습니다.</translation>
    </message>
    <message>
        <source>There is one deck.</source>
        <translation>1덱을 사용합니다.</translation>
    </message>
    <message numerus="yes">
        <source>There are %n decks.</source>
        <translation>
            <numerusform>%n덱을 사용합니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>The cards are shuffled before every round.</source>
        <translation>라운드마다 시작 전에 셔플합니다.</translation>
    </message>
    <message>
        <source>Once %1% of the cards are dealt, the cut card comes out, and they are shuffled when that round ends.</source>
        <translation>카드의 %1%를 쓰면 컷 카드가 나오고, 그 라운드가 끝나면 셔플합니다.</translation>
    </message>
    <message>
        <source>The dealer has no choice: hit up to 16 and on a soft 17, then stand.</source>
        <translation>딜러에게는 선택권이 없습니다. 16 이하와 소프트 17에서는 히트하고, 그 밖에는 스탠드합니다.</translation>
    </message>
    <message>
        <source>The dealer has no choice: hit up to 16, and stand on every 17.</source>
        <translation>딜러에게는 선택권이 없습니다. 16 이하에서는 히트하고, 소프트 17을 포함해 17부터는 스탠드합니다.</translation>
    </message>
    <message>
        <source>The dealer</source>
        <translation>딜러</translation>
    </message>
    <message>
        <source>Hole card</source>
        <translation>홀 카드</translation>
    </message>
    <message>
        <source>Drawing</source>
        <translation>카드 받기</translation>
    </message>
    <message>
        <source>The shoe</source>
        <translation>슈</translation>
    </message>
    <message>
        <source>Equal totals go to you.</source>
        <translation>동점이면 플레이어가 이깁니다.</translation>
    </message>
    <message>
        <source>Equal totals go to the dealer.</source>
        <translation>동점이면 딜러가 이깁니다.</translation>
    </message>
    <message>
        <source>Equal totals are a push: nobody wins or loses.</source>
        <translation>동점은 푸시로, 아무도 따거나 잃지 않습니다.</translation>
    </message>
    <message>
        <source>Not at this table: an ace with a ten is a hand like any other.</source>
        <translation>이 테이블에는 없습니다. 에이스와 10점 카드도 보통 핸드로 칩니다.</translation>
    </message>
    <message>
        <source>An ace and a card worth 10, as your first two cards. It beats any other 21, and pushes with the dealer&apos;s blackjack.</source>
        <translation>처음 두 장이 에이스와 10점 카드인 핸드입니다. 다른 모든 21을 이기며, 딜러도 블랙잭이면 푸시입니다.</translation>
    </message>
    <message>
        <source>It pays %1.</source>
        <translation>배당은 %1입니다.</translation>
    </message>
    <message>
        <source>Winning</source>
        <translation>승패</translation>
    </message>
    <message>
        <source>Win</source>
        <translation>승리</translation>
    </message>
    <message>
        <source>You win with the higher total, or if the dealer busts.</source>
        <translation>합계가 딜러보다 높거나 딜러가 버스트하면 이깁니다.</translation>
    </message>
    <message>
        <source>It pays 1 to 1.</source>
        <translation>배당은 1:1입니다.</translation>
    </message>
    <message>
        <source>Tie</source>
        <translation>동점</translation>
    </message>
    <message>
        <source>Blackjack</source>
        <translation>블랙잭</translation>
    </message>
    <message>
        <source>Charlie</source>
        <translation>찰리</translation>
    </message>
    <message numerus="yes">
        <source>%n cards without busting win, whatever their total.</source>
        <translation>
            <numerusform>버스트 없이 %n장을 받으면 합계와 상관없이 이깁니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>Only a dealer blackjack beats them.</source>
        <translation>딜러의 블랙잭에만 집니다.</translation>
    </message>
    <message>
        <source>The match</source>
        <translation>매치</translation>
    </message>
    <message>
        <source>The dealer&apos;s bank starts with the players&apos; average bankroll. The match ends when the bank is empty, or when a player cannot pay the minimum bet.</source>
        <translation>딜러의 뱅크는 플레이어들의 평균 뱅크롤과 같은 금액으로 시작합니다. 뱅크가 바닥나거나 최소 베팅을 걸 수 없는 플레이어가 생기면 매치가 끝납니다.</translation>
    </message>
    <message>
        <source>The tens are taken out, which leaves 48 cards in a deck.</source>
        <translation>10 카드를 빼므로 한 덱은 48장입니다.</translation>
    </message>
    <message>
        <source>Here you may also double after you have hit.</source>
        <translation>여기서는 히트한 뒤에도 더블할 수 있습니다.</translation>
    </message>
    <message>
        <source>You may then double the whole stake once more.</source>
        <translation>그 뒤 베팅 전체를 한 번 더 더블할 수 있습니다.</translation>
    </message>
    <message>
        <source>You may then double the whole stake twice more.</source>
        <translation>그 뒤 베팅 전체를 두 번 더 더블할 수 있습니다.</translation>
    </message>
    <message>
        <source>On two cards of hard 9 to 11 it is free: the house puts up the extra bet.</source>
        <translation>두 장으로 하드 9~11이면 무료입니다. 추가 베팅은 하우스가 냅니다.</translation>
    </message>
    <message>
        <source>For any pair but tens the house puts up that bet. A free bet wins as chips do, and costs nothing if it loses.</source>
        <translation>10점 페어만 아니면 그 베팅은 하우스가 냅니다. 프리 베팅은 이기면 칩과 똑같이 받고, 져도 손해가 없습니다.</translation>
    </message>
    <message>
        <source>You may rescue a doubled hand: give it up, and get half of its chips back.</source>
        <translation>더블한 핸드는 레스큐할 수 있습니다. 핸드를 포기하고 건 칩의 절반을 돌려받습니다.</translation>
    </message>
    <message>
        <source>If the dealer is going to peek, you are asked first, and only then.</source>
        <translation>딜러가 홀 카드를 확인하는 경우에는 그 전에 한 번만 묻습니다.</translation>
    </message>
    <message>
        <source>Not against an ace.</source>
        <translation>에이스 상대로는 안 됩니다.</translation>
    </message>
    <message>
        <source>Against any card.</source>
        <translation>어떤 카드 상대로도 가능합니다.</translation>
    </message>
    <message>
        <source>You are dealt two hands, each for your bet. Before you play them you may exchange their second cards. A 21 made this way is not a blackjack.</source>
        <translation>두 핸드를 받으며, 각각에 같은 금액을 겁니다. 플레이하기 전에 두 번째 카드를 맞바꿀 수 있습니다. 이렇게 만든 21은 블랙잭이 아닙니다.</translation>
    </message>
    <message>
        <source>There is none: both of the dealer&apos;s cards are dealt face up.</source>
        <translation>없습니다. 딜러의 카드 두 장을 모두 앞면으로 놓습니다.</translation>
    </message>
    <message>
        <source>A dealer blackjack ends the round at once.</source>
        <translation>딜러가 블랙잭이면 라운드가 바로 끝납니다.</translation>
    </message>
    <message>
        <source>A dealer blackjack takes only your opening bet.</source>
        <translation>딜러가 블랙잭이면 처음 베팅만 잃습니다.</translation>
    </message>
    <message>
        <source>Cards burned unseen after each shuffle: %1.</source>
        <translation>셔플할 때마다 보지 않고 버리는 카드: %1장.</translation>
    </message>
    <message>
        <source>An ace and a card worth 10, as your first two cards. It always wins, even against the dealer&apos;s blackjack.</source>
        <translation>처음 두 장이 에이스와 10점 카드인 핸드입니다. 딜러가 블랙잭이어도 항상 이깁니다.</translation>
    </message>
    <message>
        <source>Your 21 wins, whatever the dealer holds.</source>
        <translation>내 21은 딜러 패와 상관없이 이깁니다.</translation>
    </message>
    <message>
        <source>Bonuses</source>
        <translation>보너스</translation>
    </message>
    <message>
        <source>A winning 21 that was not doubled pays 3 to 2 with five cards, 2 to 1 with six and 3 to 1 with more. 6-7-8 and 7-7-7 pay 3 to 2, or 2 to 1 in one suit, or 3 to 1 in spades.</source>
        <translation>더블하지 않고 21로 이기면 배당은 다섯 장일 때 3:2, 여섯 장일 때 2:1, 그보다 많으면 3:1입니다. 6-7-8과 7-7-7은 3:2이며, 같은 무늬이면 2:1, 스페이드이면 3:1입니다.</translation>
    </message>
    <message>
        <source>If the dealer busts with exactly 22, the hands that are waiting push.</source>
        <translation>딜러가 정확히 22로 버스트하면 결과를 기다리던 핸드는 푸시입니다.</translation>
    </message>
    <message>
        <source>Side bets</source>
        <translation>사이드 베팅</translation>
    </message>
    <message>
        <source>You may stake up to %L1 on each, beside your bet. Each wins or loses by itself, and as a rule costs far more than the game does.</source>
        <translation>기본 베팅과 별도로 각각 %L1까지 걸 수 있습니다. 승패는 따로 정해지며, 대개 본 게임보다 훨씬 불리합니다.</translation>
    </message>
</context>
<context>
    <name>Main</name>
    <message>
        <source>Opens a blackjack table, where you left off unless an option asks for a new game.</source>
        <translation>블랙잭 테이블을 엽니다. 새 게임을 시작하는 옵션이 없으면 하던 게임을 이어 갑니다.</translation>
    </message>
    <message>
        <source>The table cannot open</source>
        <translation>테이블을 열 수 없습니다</translation>
    </message>
</context>
<context>
    <name>MatchStory</name>
    <message>
        <source>The dealer</source>
        <translation>딜러</translation>
    </message>
</context>
<context>
    <name>Menus</name>
    <message>
        <source>&amp;Speed</source>
        <translation>속도(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>종료(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>게임(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Table</source>
        <translation>테이블(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Coach</source>
        <translation>코치(&amp;C)</translation>
    </message>
    <message>
        <source>T&amp;rain</source>
        <translation>훈련(&amp;R)</translation>
    </message>
    <message>
        <source>H&amp;istory</source>
        <translation>기록(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>도움말(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>전체 화면(&amp;F)</translation>
    </message>
    <message>
        <source>At the Table</source>
        <translation>테이블에서</translation>
    </message>
</context>
<context>
    <name>NewGame</name>
    <message>
        <source>Player %1</source>
        <translation>플레이어 %1</translation>
    </message>
</context>
<context>
    <name>NextSteps</name>
    <message>
        <source>Most of your recent mistakes were with hard hands.</source>
        <translation>최근 실수는 대부분 하드 핸드에서 나왔습니다.</translation>
    </message>
    <message>
        <source>Most of your recent mistakes were with soft hands.</source>
        <translation>최근 실수는 대부분 소프트 핸드에서 나왔습니다.</translation>
    </message>
    <message>
        <source>Most of your recent mistakes were with pairs.</source>
        <translation>최근 실수는 대부분 페어에서 나왔습니다.</translation>
    </message>
    <message>
        <source>The course teaches the whole game in about half an hour.</source>
        <translation>코스에서 30분쯤이면 게임 전체를 배울 수 있습니다.</translation>
    </message>
    <message>
        <source>Go on with the course, where you left it.</source>
        <translation>멈춘 곳에서 코스를 이어 가세요.</translation>
    </message>
    <message>
        <source>Try your play on twenty rounds at today&apos;s table.</source>
        <translation>오늘의 테이블에서 20라운드로 실력을 시험해 보세요.</translation>
    </message>
    <message>
        <source>Each stop of the Tour has a new rule to master.</source>
        <translation>투어에서는 스테이지마다 새 규칙을 익힙니다.</translation>
    </message>
    <message>
        <source>You know the chart at every table. Counting is what comes next.</source>
        <translation>모든 테이블의 전략표를 익혔습니다. 다음은 카운팅입니다.</translation>
    </message>
</context>
<context>
    <name>NumberOptions</name>
    <message>
        <source>--%1 takes a whole number from %L2 to %L3, and not %4.</source>
        <translation>--%1 값은 %L2~%L3 범위의 정수여야 합니다(입력값: %4).</translation>
    </message>
    <message>
        <source>--%1 takes a share above 0 and up to 1, as in 0.05, 5% or 1/20, and not %2.</source>
        <translation>--%1 값은 0.05, 5%, 1/20처럼 0보다 크고 1 이하인 비율이어야 합니다(입력값: %2).</translation>
    </message>
</context>
<context>
    <name>NumberText</name>
    <message>
        <source>%1 could mean %2 or %3. Write it in one of those ways.</source>
        <translation>%1 값은 %2 또는 %3의 두 가지로 읽힙니다. 둘 중 하나로 쓰세요.</translation>
    </message>
    <message>
        <source>%1 It is read as %2.</source>
        <translation>%1 여기서는 다음 값으로 읽습니다: %2.</translation>
    </message>
    <message>
        <source>%1 could be the part that is dealt or the part that is cut off. Write %2 or %3.</source>
        <translation>%1 값이 딜하는 부분인지 잘라 내는 부분인지 알 수 없습니다. %2 또는 %3 형태로 쓰세요.</translation>
    </message>
</context>
<context>
    <name>OddsCommand</name>
    <message>
        <source>--%1 is needed, as in: holecard-cli odds --hand &quot;T 6&quot; --up T</source>
        <translation>--%1 옵션이 필요합니다. 예: holecard-cli odds --hand &quot;T 6&quot; --up T</translation>
    </message>
    <message>
        <source>--unseen takes ten counts, for A, 2 to 9 and T, and %1 has %2.</source>
        <translation>--unseen 값은 A, 2~9, T 순서의 장수 10개여야 하는데, %1에는 %2개가 있습니다.</translation>
    </message>
    <message>
        <source>--unseen: %1 is not a count of cards.</source>
        <translation>--unseen: 올바른 장수가 아닙니다(입력값: %1).</translation>
    </message>
    <message>
        <source>--up takes one card, such as T.</source>
        <translation>--up 값은 T처럼 카드 한 장이어야 합니다.</translation>
    </message>
    <message>
        <source>The card %1 is named more often than the shoe holds it.</source>
        <translation>%1 카드를 슈에 든 장수보다 많이 지정했습니다.</translation>
    </message>
    <message>
        <source>Unseen cards: %1</source>
        <translation>미공개 카드: %1</translation>
    </message>
    <message>
        <source>Blackjack against %1</source>
        <translation>블랙잭 대 %1</translation>
    </message>
    <message>
        <source>Average gain, for a bet of 1</source>
        <translation>베팅 1당 기댓값</translation>
    </message>
    <message>
        <source>best</source>
        <translation>최선</translation>
    </message>
    <message>
        <source>The dealer&apos;s hand, after a peek found no blackjack</source>
        <translation>딜러의 핸드(블랙잭이 아님을 확인한 뒤)</translation>
    </message>
    <message>
        <source>The dealer&apos;s hand</source>
        <translation>딜러의 핸드</translation>
    </message>
    <message>
        <source>Works out what each action is worth, and how the dealer will end.</source>
        <translation>액션별 기댓값과 딜러의 최종 핸드 확률을 계산합니다.</translation>
    </message>
    <message>
        <source>How many of A, 2 to 9 and T are unseen, the hole card among them. The default is a full shoe less the cards named.</source>
        <translation>A, 2~9, T 각각의 미공개 장수입니다(홀 카드 포함). 기본값은 슈 전체에서 지정한 카드를 뺀 것입니다.</translation>
    </message>
    <message>
        <source>Give the up card in --hand or in --up, but not in both.</source>
        <translation>업카드는 --hand, --up 중 한 곳에만 쓰세요.</translation>
    </message>
    <message>
        <source>The player&apos;s cards, as in &quot;T 6&quot;, or a hand such as &quot;soft 18&quot;.</source>
        <translation>&quot;T 6&quot; 같은 플레이어의 카드, 또는 &quot;soft 18&quot; 같은 핸드입니다.</translation>
    </message>
    <message>
        <source>At this table --up takes both the dealer&apos;s cards, such as &quot;T 6&quot;.</source>
        <translation>이 테이블에서 --up 값은 &quot;T 6&quot;처럼 딜러의 카드 두 장이어야 합니다.</translation>
    </message>
    <message>
        <source>Average gain before the peek, for a bet of 1</source>
        <translation>홀 카드 확인 전, 베팅 1당 기댓값</translation>
    </message>
    <message>
        <source>The dealer&apos;s up card, or both cards where they are face up.</source>
        <translation>딜러의 업카드입니다. 두 장 모두 공개하는 테이블에서는 두 장을 씁니다.</translation>
    </message>
    <message>
        <source>Average gain after the peek, for a bet of 1</source>
        <translation>홀 카드 확인 후, 베팅 1당 기댓값</translation>
    </message>
</context>
<context>
    <name>OddsWords</name>
    <message>
        <source>The hand, the up card and the unseen cards hold %1 of %2, but with decks=%3 there are only %4.</source>
        <translation>핸드, 업카드, 미공개 카드를 합치면 %2 카드가 %1장인데, decks=%3 설정에서는 %4장뿐입니다.</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Blackjack</source>
        <translation>블랙잭</translation>
    </message>
    <message>
        <source>Bust</source>
        <translation>버스트</translation>
    </message>
    <message>
        <source>A hand has two cards or more, as in --hand &quot;T 6&quot;.</source>
        <translation>핸드는 카드가 두 장 이상이어야 합니다. 예: --hand &quot;T 6&quot;</translation>
    </message>
    <message>
        <source>The hand is bust, with %1.</source>
        <translation>합계가 %1이므로 버스트한 핸드입니다.</translation>
    </message>
    <message>
        <source>The hand would have stopped as a Charlie at %1 cards.</source>
        <translation>이 핸드는 %1장째에 찰리가 되어 이미 끝났어야 합니다.</translation>
    </message>
    <message>
        <source>The count of unseen %1 is negative.</source>
        <translation>미공개 %1 카드의 장수가 음수입니다.</translation>
    </message>
    <message>
        <source>Infinite decks never change, so --unseen cannot be given for them.</source>
        <translation>무한 덱은 구성이 바뀌지 않으므로 --unseen 옵션을 쓸 수 없습니다.</translation>
    </message>
    <message>
        <source>There are too few unseen cards. They must be enough for one to the player, and for the dealer to reach 17 after it.</source>
        <translation>미공개 카드가 너무 적습니다. 플레이어가 한 장을 받은 뒤에도 딜러가 17에 이를 만큼은 있어야 합니다.</translation>
    </message>
    <message>
        <source>Every unseen card gives the dealer a blackjack, so the peek would have ended the round.</source>
        <translation>미공개 카드 중 무엇이 와도 딜러가 블랙잭이므로, 홀 카드를 확인할 때 라운드가 끝났어야 합니다.</translation>
    </message>
    <message>
        <source>The dealer shows a blackjack, which ends the round at once.</source>
        <translation>딜러의 패가 블랙잭이므로 라운드가 바로 끝납니다.</translation>
    </message>
</context>
<context>
    <name>OutlookWords</name>
    <message>
        <source>only if profitable</source>
        <translation>수익일 때만 계산</translation>
    </message>
    <message>
        <source>It takes more rounds to tell whether this wins or loses.</source>
        <translation>수익인지 손실인지 알려면 라운드가 더 필요합니다.</translation>
    </message>
    <message>
        <source>The count&apos;s edge is too small here for this bet spread or this bankroll.</source>
        <translation>이렇게 작은 스프레드나 뱅크롤로는 카운팅으로 얻는 엣지가 부족합니다.</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>라운드</translation>
    </message>
    <message>
        <source>Average bet</source>
        <translation>평균 베팅</translation>
    </message>
    <message>
        <source>Gain in a round</source>
        <translation>라운드당 수익</translation>
    </message>
    <message>
        <source>Gain in 100 rounds</source>
        <translation>100라운드당 수익</translation>
    </message>
    <message>
        <source>Gain in an hour (%1 rounds)</source>
        <translation>시간당 수익(%1라운드)</translation>
    </message>
    <message>
        <source>Standard deviation of a round</source>
        <translation>라운드당 표준편차</translation>
    </message>
    <message>
        <source>N0 (rounds to the long run)</source>
        <translation>N0(장기 수렴 라운드 수)</translation>
    </message>
    <message>
        <source>SCORE</source>
        <translation>SCORE</translation>
    </message>
    <message>
        <source>Bankroll for a %1 risk of ruin</source>
        <translation>파산 확률 %1에 필요한 뱅크롤</translation>
    </message>
    <message>
        <source>Risk of ruin with %1</source>
        <translation>뱅크롤 %1의 파산 확률</translation>
    </message>
    <message>
        <source>Share of rounds played</source>
        <translation>참가한 라운드 비율</translation>
    </message>
    <message>
        <source>No ramp keeps the risk so low with this bankroll. This one is the safest.</source>
        <translation>이 뱅크롤로는 어떤 램프도 파산 확률을 그만큼 낮추지 못합니다. 이 램프가 가장 안전합니다.</translation>
    </message>
    <message>
        <source>Sit down from %1, and get up below %2.</source>
        <translation>%1 이상이면 앉고, %2 미만이면 일어납니다.</translation>
    </message>
    <message>
        <source>Leave for a fresh shoe below %1. Rounds lost each time: %2.</source>
        <translation>%1 미만이면 새 슈로 옮깁니다. 그동안 놓치는 라운드: %2.</translation>
    </message>
    <message>
        <source>Risk of losing %1 in %2 h</source>
        <translation>%2시간 안에 %1칩을 잃을 확률</translation>
    </message>
    <message>
        <source>Chance of gaining %1 first</source>
        <translation>먼저 %1칩을 딸 확률</translation>
    </message>
    <message>
        <source>A fresh shoe counts %1, so most shoes are left after one round.</source>
        <translation>새 슈의 카운트가 %1이므로 대부분의 슈를 한 라운드 만에 떠납니다.</translation>
    </message>
</context>
<context>
    <name>PersonList</name>
    <message>
        <source>Whose progress</source>
        <translation>기록을 볼 플레이어</translation>
    </message>
</context>
<context>
    <name>Plaques</name>
    <message>
        <source>Shuffling</source>
        <translation>셔플 중</translation>
    </message>
</context>
<context>
    <name>Play</name>
    <message>
        <source>The last of this game could not be saved.</source>
        <translation>이 게임의 마지막 부분을 저장하지 못했습니다.</translation>
    </message>
    <message>
        <source>Answer each command with the table, as one line of JSON.</source>
        <translation>명령마다 테이블 상태를 JSON 한 줄로 출력합니다.</translation>
    </message>
    <message>
        <source>Plays blackjack. Reads one command a line: deal [BET ...], hit, stand, double, split, surrender, insure, decline, swap, keep, side NAME BET ..., quit. With --data-dir it saves, and resumes unless another option asks for a new game.</source>
        <translation>블랙잭을 플레이합니다. 한 줄에 명령 하나를 읽습니다: deal [베팅 ...], hit, stand, double, split, surrender, insure, decline, swap, keep, side NAME BET ..., quit. --data-dir 옵션을 쓰면 게임을 저장하며, 새 게임을 시작하는 옵션이 없으면 하던 게임을 이어 갑니다.</translation>
    </message>
</context>
<context>
    <name>PlayDaily</name>
    <message>
        <source>--daily takes &quot;today&quot; or a date with the year first, such as 2027-01-05, and %1 is neither.</source>
        <translation>--daily 값은 &quot;today&quot; 또는 2027-01-05처럼 연도로 시작하는 날짜여야 합니다(입력값: %1).</translation>
    </message>
    <message>
        <source>Play that day&apos;s Daily Shoe, as in 2027-01-05 or &quot;today&quot;.</source>
        <translation>해당 날짜의 데일리 슈를 플레이합니다. 예: 2027-01-05, &quot;today&quot;</translation>
    </message>
    <message>
        <source>The date fixes the table, the seat and the cards, so --daily goes only with --json and --data-dir.</source>
        <translation>테이블, 자리, 카드가 날짜로 정해지므로 --daily 옵션은 --json, --data-dir 옵션과만 함께 쓸 수 있습니다.</translation>
    </message>
</context>
<context>
    <name>PlayInput</name>
    <message>
        <source>%1 is no bet. A bet is a whole number, in digits.</source>
        <translation>올바른 베팅이 아닙니다: %1. 베팅은 숫자로 쓴 정수여야 합니다.</translation>
    </message>
    <message>
        <source>There is no command %1. The commands are %2.</source>
        <translation>없는 명령입니다: %1. 쓸 수 있는 명령은 %2입니다.</translation>
    </message>
    <message>
        <source>That line is too long. The limit is %1 bytes.</source>
        <translation>줄이 너무 깁니다. 최대 %1바이트입니다.</translation>
    </message>
    <message>
        <source>Nothing may follow %1, but %2 does.</source>
        <translation>%1 뒤에는 아무것도 쓸 수 없습니다(입력값: %2).</translation>
    </message>
    <message>
        <source>There is no side bet %1. Name one of %2, and then a bet for each seat.</source>
        <translation>없는 사이드 베팅입니다: %1. %2 중 하나를 쓰고, 이어서 자리마다 베팅을 지정하세요.</translation>
    </message>
    <message>
        <source>Name one of %1, and then a bet for each seat.</source>
        <translation>%1 중 하나를 쓰고, 이어서 자리마다 베팅을 지정하세요.</translation>
    </message>
</context>
<context>
    <name>PracticeCommand</name>
    <message>
        <source>There is no saved game in %1.</source>
        <translation>%1에 저장된 게임이 없습니다.</translation>
    </message>
    <message>
        <source>Rounds: %1. Right: %2.</source>
        <translation>라운드: %1. 정답률: %2.</translation>
    </message>
    <message>
        <source>Round %1, at %2. %3. Cost: %4.</source>
        <translation>라운드 %1, 카운트 %2. %3. 손실: %4.</translation>
    </message>
    <message>
        <source>Lists the reports on practices, oldest first. The default folder is the window&apos;s.</source>
        <translation>연습 보고서를 오래된 순으로 나열합니다. 기본 폴더는 데스크톱 앱과 같습니다.</translation>
    </message>
    <message>
        <source>Only so many of the newest.</source>
        <translation>최근 것만 이 개수만큼 표시합니다.</translation>
    </message>
    <message>
        <source>One line of JSON for each report.</source>
        <translation>보고서마다 JSON 한 줄을 출력합니다.</translation>
    </message>
    <message>
        <source>There is no report yet. Casino Practice, in the window, makes one.</source>
        <translation>아직 보고서가 없습니다. 창의 카지노 연습에서 만들어집니다.</translation>
    </message>
</context>
<context>
    <name>PracticeWords</name>
    <message>
        <source>%1: %2 instead of %3</source>
        <comment>what was asked, the player&apos;s answer and the right one</comment>
        <translation>%1: %2(정답: %3)</translation>
    </message>
    <message>
        <source>%1: too slow to choose %2</source>
        <translation>%1: 시간 초과(정답: %2)</translation>
    </message>
    <message>
        <source>Bet</source>
        <comment>a noun</comment>
        <translation>베팅</translation>
    </message>
    <message>
        <source>Running count</source>
        <translation>러닝 카운트</translation>
    </message>
    <message>
        <source>True count</source>
        <translation>트루 카운트</translation>
    </message>
    <message>
        <source>Aces seen</source>
        <translation>나온 에이스</translation>
    </message>
    <message>
        <source>You missed an underpayment of %1</source>
        <translation>딜러가 %1만큼 덜 준 것을 놓쳤습니다</translation>
    </message>
    <message>
        <source>You disputed a result that was right</source>
        <translation>올바른 결과에 이의를 제기했습니다</translation>
    </message>
    <message>
        <source>Basic plays</source>
        <translation>기본 플레이</translation>
    </message>
    <message>
        <source>Index plays</source>
        <translation>인덱스 플레이</translation>
    </message>
    <message>
        <source>Insurance</source>
        <translation>인슈어런스</translation>
    </message>
    <message>
        <source>Bets</source>
        <translation>베팅</translation>
    </message>
    <message>
        <source>Counts</source>
        <translation>카운트</translation>
    </message>
    <message>
        <source>Dealer&apos;s errors</source>
        <translation>딜러의 실수</translation>
    </message>
    <message>
        <source>You made no errors. At that rate you average %1 chips an hour.</source>
        <translation>실수가 없었습니다. 이대로 플레이하면 내 전략의 수익은 시간당 %1칩입니다.</translation>
    </message>
    <message>
        <source>Your errors cost %1 chips an hour. Without them, you would average %2.</source>
        <translation>실수로 인한 손실은 시간당 %1칩입니다. 실수가 없다면 내 전략의 수익은 %2입니다.</translation>
    </message>
    <message>
        <source>%1 / %2 with aces</source>
        <comment>the running count, and the count for bets</comment>
        <translation>%1 / %2 (에이스 보정)</translation>
    </message>
</context>
<context>
    <name>Punctuation</name>
    <message>
        <source>, </source>
        <comment>between the items of a list</comment>
        <translation>, </translation>
    </message>
    <message>
        <source>; </source>
        <comment>between parts that may hold lists</comment>
        <translation>; </translation>
    </message>
</context>
<context>
    <name>RampText</name>
    <message>
        <source>In a ramp, %1 could be one bet or several. Write one bet as %2, and each step as COUNT:BET.</source>
        <translation>램프에서 %1 표기가 베팅 하나인지 여러 개인지 알 수 없습니다. 하나라면 %2 형태로, 각 단계는 카운트:베팅 형태로 쓰세요.</translation>
    </message>
    <message>
        <source>In a ramp, a bet is a whole number from 0 to %L1, and %2 is not.</source>
        <translation>램프의 베팅은 0~%L1 범위의 정수여야 합니다(입력값: %2).</translation>
    </message>
    <message>
        <source>In a ramp, a step is COUNT:BET with a count from -%1 to %1, and %2 is not.</source>
        <translation>램프의 단계는 &quot;카운트:베팅&quot; 형식이고, 카운트는 -%1부터 %1까지입니다(입력값: %2).</translation>
    </message>
    <message>
        <source>The counts of a ramp must rise, and that of %1 does not.</source>
        <translation>램프의 카운트는 갈수록 커져야 하는데, %1 단계는 그렇지 않습니다.</translation>
    </message>
    <message>
        <source>A ramp begins with the bet for the lowest counts, as in &quot;5,2:10,4:40&quot;.</source>
        <translation>램프는 &quot;5,2:10,4:40&quot;처럼 가장 낮은 카운트의 베팅으로 시작합니다.</translation>
    </message>
    <message>
        <source>The ramp %1 never bets.</source>
        <translation>%1 램프는 한 번도 베팅하지 않습니다.</translation>
    </message>
    <message>
        <source>A spread is a smaller and a larger bet from 1 to %L1, as in 1-12, and %2 is not.</source>
        <translation>스프레드는 1-12처럼 1~%L1 범위의 작은 베팅과 큰 베팅이어야 합니다(입력값: %2).</translation>
    </message>
    <message>
        <source>In a ramp, from 1 to %1 hands come before their bet, as in 2x100, and %2 is not so.</source>
        <translation>램프에서는 2x100처럼 베팅 앞에 1~%1 범위의 핸드 수를 씁니다(입력값: %2).</translation>
    </message>
</context>
<context>
    <name>RefusalWords</name>
    <message>
        <source>That game cannot be set up.</source>
        <translation>이 설정으로는 게임을 만들 수 없습니다.</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>게임이 끝났습니다.</translation>
    </message>
    <message>
        <source>No hand is in play. Deal first.</source>
        <translation>진행 중인 핸드가 없습니다. 먼저 딜하세요.</translation>
    </message>
    <message>
        <source>This round must be finished first.</source>
        <translation>이번 라운드를 먼저 끝내야 합니다.</translation>
    </message>
    <message>
        <source>Take or decline even money first.</source>
        <translation>이븐 머니를 받을지 먼저 정하세요.</translation>
    </message>
    <message>
        <source>Take or decline insurance first.</source>
        <translation>인슈어런스를 걸지 먼저 정하세요.</translation>
    </message>
    <message>
        <source>Insurance is not on offer now.</source>
        <translation>지금은 인슈어런스를 걸 수 없습니다.</translation>
    </message>
    <message>
        <source>Give one bet for each seat (%1 here).</source>
        <translation>자리마다 베팅을 하나씩 지정하세요(현재 %1자리).</translation>
    </message>
    <message>
        <source>There is no bet. The minimum is %1.</source>
        <translation>베팅이 없습니다. 최소 베팅은 %1입니다.</translation>
    </message>
    <message>
        <source>A bet is a whole number from %1 to %2.</source>
        <translation>베팅은 %1~%2 범위의 정수여야 합니다.</translation>
    </message>
    <message>
        <source>That bet is too low. The minimum is %1.</source>
        <translation>베팅이 너무 작습니다. 최소 베팅은 %1입니다.</translation>
    </message>
    <message>
        <source>That bet is too high. The maximum is %1.</source>
        <translation>베팅이 너무 큽니다. 최대 베팅은 %1입니다.</translation>
    </message>
    <message>
        <source>That is more than the bankroll of %1.</source>
        <translation>뱅크롤 %1보다 큰 금액입니다.</translation>
    </message>
    <message>
        <source>This table has no doubling.</source>
        <translation>이 테이블에서는 더블할 수 없습니다.</translation>
    </message>
    <message>
        <source>This table has no splitting.</source>
        <translation>이 테이블에서는 스플릿할 수 없습니다.</translation>
    </message>
    <message>
        <source>This table has no surrender.</source>
        <translation>이 테이블에서는 서렌더할 수 없습니다.</translation>
    </message>
    <message>
        <source>That can be done only on a hand&apos;s first two cards.</source>
        <translation>핸드의 처음 두 장에서만 할 수 있습니다.</translation>
    </message>
    <message>
        <source>Only a hard total of %1 to %2 can be doubled here.</source>
        <translation>여기서는 하드 %1~%2에서만 더블할 수 있습니다.</translation>
    </message>
    <message>
        <source>A split hand cannot be doubled here.</source>
        <translation>여기서는 스플릿한 핸드로 더블할 수 없습니다.</translation>
    </message>
    <message>
        <source>Only two cards of equal value can be split.</source>
        <translation>값이 같은 카드 두 장만 스플릿할 수 있습니다.</translation>
    </message>
    <message numerus="yes">
        <source>A seat can have at most %n hands here.</source>
        <translation>
            <numerusform>여기서는 한 자리에 핸드를 %n개까지만 둘 수 있습니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>Split aces cannot be split again here.</source>
        <translation>여기서는 스플릿한 에이스를 다시 스플릿할 수 없습니다.</translation>
    </message>
    <message>
        <source>Split aces get one card each here.</source>
        <translation>여기서는 스플릿한 에이스에 카드를 한 장씩만 줍니다.</translation>
    </message>
    <message>
        <source>A split hand cannot be surrendered.</source>
        <translation>스플릿한 핸드는 서렌더할 수 없습니다.</translation>
    </message>
    <message>
        <source>There are not enough chips for the extra bet.</source>
        <translation>추가로 베팅할 칩이 부족합니다.</translation>
    </message>
    <message>
        <source>Nobody can join, leave or buy chips during a match.</source>
        <translation>매치 중에는 참가, 퇴장, 칩 충전을 할 수 없습니다.</translation>
    </message>
    <message>
        <source>This game is not a match against the bank.</source>
        <translation>이 게임은 매치가 아닙니다.</translation>
    </message>
    <message>
        <source>Chips can be bought up to a bankroll of %1.</source>
        <translation>칩은 뱅크롤 %1까지만 충전할 수 있습니다.</translation>
    </message>
    <message>
        <source>There are more copies of %1 than the shoe holds (%2).</source>
        <translation>%1 카드가 슈에 든 장수(%2장)보다 많습니다.</translation>
    </message>
    <message>
        <source>A table has 1 to %1 seats.</source>
        <translation>테이블의 자리는 1~%1개여야 합니다.</translation>
    </message>
    <message>
        <source>%1 has too many seats. A player may hold up to %2.</source>
        <translation>%1의 자리가 너무 많습니다. 한 플레이어당 최대 %2자리입니다.</translation>
    </message>
    <message>
        <source>A player has no name.</source>
        <translation>이름이 없는 플레이어가 있습니다.</translation>
    </message>
    <message>
        <source>The name %1 is too long. The limit is %2 characters.</source>
        <translation>이름이 너무 깁니다: %1. 최대 %2자입니다.</translation>
    </message>
    <message>
        <source>The name %1 holds a control character, such as a tab or a line break. Any other character is allowed.</source>
        <translation>이름에 탭이나 줄 바꿈 같은 제어 문자가 있습니다: %1. 그 밖의 문자는 모두 쓸 수 있습니다.</translation>
    </message>
    <message>
        <source>There are two players named %1.</source>
        <translation>이름이 %1인 플레이어가 둘 있습니다.</translation>
    </message>
    <message>
        <source>There are too many cards. The limit is %1.</source>
        <translation>카드가 너무 많습니다. 최대 %1장입니다.</translation>
    </message>
    <message>
        <source>The bankroll of %1 cannot be %2. It must be a number from 0 to %3, with at most two decimals.</source>
        <translation>%1의 뱅크롤로 쓸 수 없는 값입니다: %2. 0~%3 범위의 숫자를 소수 둘째 자리까지 쓸 수 있습니다.</translation>
    </message>
    <message>
        <source>%1, seat %2: %3</source>
        <translation>%1, %2번 자리: %3</translation>
    </message>
    <message>
        <source>This table has no side bets.</source>
        <translation>이 테이블에는 사이드 베팅이 없습니다.</translation>
    </message>
    <message>
        <source>That side bet is not offered here. The table has: %1.</source>
        <translation>여기에는 없는 사이드 베팅입니다. 가능한 베팅: %1.</translation>
    </message>
    <message>
        <source>For two hands, that is more than the bankroll of %1.</source>
        <translation>두 핸드를 합치면 뱅크롤 %1보다 큰 금액입니다.</translation>
    </message>
    <message>
        <source>Surrender or decline first, before the dealer peeks.</source>
        <translation>딜러가 확인하기 전에 서렌더할지 먼저 정하세요.</translation>
    </message>
    <message>
        <source>Swap or keep the cards first.</source>
        <translation>카드를 스왑할지 유지할지 먼저 정하세요.</translation>
    </message>
    <message>
        <source>A swap is not on offer now.</source>
        <translation>지금은 스왑할 수 없습니다.</translation>
    </message>
    <message>
        <source>A doubled hand cannot hit.</source>
        <translation>더블한 핸드는 히트할 수 없습니다.</translation>
    </message>
    <message>
        <source>This hand cannot be doubled again.</source>
        <translation>이 핸드는 더 이상 더블할 수 없습니다.</translation>
    </message>
    <message>
        <source>A doubled hand cannot be given up here.</source>
        <translation>여기서는 더블한 핸드를 포기할 수 없습니다.</translation>
    </message>
    <message>
        <source>There is no surrender against an ace here.</source>
        <translation>여기서는 에이스 상대로 서렌더할 수 없습니다.</translation>
    </message>
    <message>
        <source>The time to surrender was before the dealer peeked.</source>
        <translation>서렌더는 딜러가 확인하기 전에만 할 수 있습니다.</translation>
    </message>
    <message>
        <source>A side bet is a whole number from 1 to %L1, or 0 for none.</source>
        <translation>사이드 베팅은 1~%L1 범위의 정수여야 하며, 걸지 않으려면 0입니다.</translation>
    </message>
    <message>
        <source>That side bet is too high. The maximum is %L1.</source>
        <translation>사이드 베팅이 너무 큽니다. 최대 %L1입니다.</translation>
    </message>
    <message>
        <source>With the side bets, that is more than the bankroll of %1.</source>
        <translation>사이드 베팅을 합치면 뱅크롤 %1보다 큰 금액입니다.</translation>
    </message>
</context>
<context>
    <name>Report</name>
    <message>
        <source>Index plays: %1</source>
        <translation>인덱스 플레이: %1</translation>
    </message>
    <message>
        <source>Basic strategy</source>
        <translation>기본 전략</translation>
    </message>
    <message>
        <source>Seats: %1</source>
        <translation>자리: %1</translation>
    </message>
    <message>
        <source>Bets: %1</source>
        <translation>베팅: %1</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>라운드</translation>
    </message>
    <message>
        <source>Edge, in %</source>
        <translation>엣지(%)</translation>
    </message>
    <message>
        <source>Bet</source>
        <translation>베팅</translation>
    </message>
    <message>
        <source>Each ± is one standard error.</source>
        <translation>± 값은 1 표준오차입니다.</translation>
    </message>
    <message>
        <source>Stopped early: this is the result so far.</source>
        <translation>도중에 중단되어 지금까지의 결과만 표시합니다.</translation>
    </message>
    <message>
        <source>Penetration</source>
        <translation>페네트레이션</translation>
    </message>
    <message>
        <source>SCORE</source>
        <translation>SCORE</translation>
    </message>
    <message>
        <source>Gain in an hour</source>
        <translation>시간당 수익</translation>
    </message>
</context>
<context>
    <name>Results</name>
    <message>
        <source>Balance</source>
        <translation>잔액</translation>
    </message>
    <message>
        <source>Gain</source>
        <translation>수익</translation>
    </message>
    <message>
        <source>Rounds won</source>
        <translation>승</translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation>무</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>진 핸드</translation>
    </message>
    <message>
        <source>Gain, round by round</source>
        <translation>라운드별 수익</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>%1라운드</translation>
    </message>
</context>
<context>
    <name>RoundWords</name>
    <message>
        <source>Even money</source>
        <translation>이븐 머니</translation>
    </message>
    <message>
        <source>Surrender</source>
        <comment>outcome</comment>
        <translation>서렌더</translation>
    </message>
    <message>
        <source>Bust</source>
        <translation>버스트</translation>
    </message>
    <message>
        <source>Push</source>
        <translation>푸시</translation>
    </message>
    <message>
        <source>Blackjack</source>
        <translation>블랙잭</translation>
    </message>
    <message>
        <source>Lose</source>
        <translation>패배</translation>
    </message>
    <message>
        <source>Charlie</source>
        <translation>찰리</translation>
    </message>
    <message>
        <source>Win</source>
        <translation>승리</translation>
    </message>
    <message>
        <source>Both have blackjack</source>
        <translation>둘 다 블랙잭</translation>
    </message>
    <message>
        <source>Dealer has blackjack</source>
        <translation>딜러 블랙잭</translation>
    </message>
    <message>
        <source>Dealer busts</source>
        <translation>딜러 버스트</translation>
    </message>
    <message>
        <source>%1 beats %2</source>
        <translation>%1 대 %2 승</translation>
    </message>
    <message>
        <source>%1 loses to %2</source>
        <translation>%1 대 %2 패</translation>
    </message>
    <message>
        <source>Both have %1</source>
        <translation>둘 다 %1</translation>
    </message>
    <message>
        <source>Players win ties</source>
        <translation>동점은 플레이어 승</translation>
    </message>
    <message>
        <source>Dealer wins ties</source>
        <translation>동점은 딜러 승</translation>
    </message>
    <message>
        <source>Blackjack paid 1 to 1</source>
        <translation>블랙잭 1:1 지급</translation>
    </message>
    <message>
        <source>Half the bet back</source>
        <translation>베팅 절반 반환</translation>
    </message>
    <message>
        <source>Given up</source>
        <translation>포기</translation>
    </message>
    <message>
        <source>%1 is over 21</source>
        <translation>합계 %1, 21 초과</translation>
    </message>
    <message>
        <source>Pays %1 to %2</source>
        <translation>배당 %1:%2</translation>
    </message>
    <message>
        <source>21 in two cards</source>
        <translation>두 장으로 21</translation>
    </message>
    <message numerus="yes">
        <source>%n cards, no bust</source>
        <translation>
            <numerusform>버스트 없이 %n장</numerusform>
        </translation>
    </message>
    <message>
        <source>Player</source>
        <comment>the name of someone who has given none</comment>
        <translation>플레이어</translation>
    </message>
    <message>
        <source>%1 / %2</source>
        <comment>a soft total</comment>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>outcome and amount</comment>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>No blackjack</source>
        <translation>블랙잭 아님</translation>
    </message>
    <message>
        <source>Insurance %1</source>
        <translation>인슈어런스 %1</translation>
    </message>
    <message>
        <source>Insured %1</source>
        <translation>인슈어런스 %1</translation>
    </message>
    <message>
        <source>Take even money? You win %1, whatever the dealer has.</source>
        <translation>이븐 머니를 받을까요? 딜러 패와 상관없이 %1만큼 땁니다.</translation>
    </message>
    <message>
        <source>Insure for %1? It pays 2 to 1 if the dealer has blackjack.</source>
        <translation>인슈어런스에 %1만큼 걸까요? 딜러가 블랙잭이면 배당은 2:1입니다.</translation>
    </message>
    <message>
        <source>Won %L1 · Pushed %L2 · Lost %L3</source>
        <translation>%L1승 · %L2무 · %L3패</translation>
    </message>
    <message>
        <source>Rescued</source>
        <translation>레스큐</translation>
    </message>
    <message>
        <source>21 always wins</source>
        <translation>21은 항상 승리</translation>
    </message>
    <message>
        <source>Dealer&apos;s 22 pushes</source>
        <translation>딜러 22는 푸시</translation>
    </message>
    <message>
        <source>%1 in one suit</source>
        <translation>같은 무늬 %1</translation>
    </message>
    <message>
        <source>%1 in spades</source>
        <translation>스페이드 %1</translation>
    </message>
    <message>
        <source>21 in %1 cards</source>
        <comment>five or more</comment>
        <translation>%1장으로 21</translation>
    </message>
    <message>
        <source>%1 pays %2 to %3</source>
        <comment>a bonus</comment>
        <translation>%1: 배당 %2:%3</translation>
    </message>
    <message>
        <source>The house paid for this bet</source>
        <translation>하우스가 낸 베팅이었습니다</translation>
    </message>
</context>
<context>
    <name>RuleEntries</name>
    <message>
        <source>none, or a list of %1</source>
        <translation>none 또는 %1 중에서 고른 목록</translation>
    </message>
    <message>
        <source>a list of %1 odds to 1, each from 0 to %2 with one decimal at most, as in %3</source>
        <translation>1 대비 배당 %1개의 목록(각각 0~%2, 소수 첫째 자리까지, 예: %3)</translation>
    </message>
</context>
<context>
    <name>RuleFile</name>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1, %2번째 줄: %3</translation>
    </message>
    <message>
        <source>The file is empty. A rule file is a JSON object, such as {&quot;decks&quot;: 2}.</source>
        <translation>파일이 비어 있습니다. 규칙 파일은 {&quot;decks&quot;: 2} 같은 JSON 객체여야 합니다.</translation>
    </message>
    <message>
        <source>This is not valid JSON (%1) near %2. Keys and words need double quotes, commas go between entries only, and comments are not allowed.</source>
        <translation>%2 부근이 올바른 JSON이 아닙니다(%1). 키와 문자열은 큰따옴표로 감싸고, 쉼표는 항목 사이에만 쓰며, 주석은 쓸 수 없습니다.</translation>
    </message>
    <message>
        <source>A rule file is a JSON object, such as {&quot;decks&quot;: 2}, not a list.</source>
        <translation>규칙 파일은 목록이 아니라 {&quot;decks&quot;: 2} 같은 JSON 객체여야 합니다.</translation>
    </message>
    <message>
        <source>%1 is given twice. Keep one.</source>
        <translation>%1 항목이 두 번 나옵니다. 하나만 남기세요.</translation>
    </message>
    <message>
        <source>There is no preset named %1. The presets are %2. Nor is it shorthand: %3</source>
        <translation>없는 프리셋입니다: %1. 쓸 수 있는 프리셋은 %2입니다. 약식 표기로도 읽을 수 없습니다. %3</translation>
    </message>
    <message>
        <source>%1 is neither a preset nor a file. The presets are %2. Nor is it shorthand: %3</source>
        <translation>프리셋도 파일도 아닙니다: %1. 쓸 수 있는 프리셋은 %2입니다. 약식 표기로도 읽을 수 없습니다. %3</translation>
    </message>
</context>
<context>
    <name>RuleKeys</name>
    <message>
        <source>There is no rule named %1. The rules are %2.</source>
        <translation>없는 규칙입니다: %1. 쓸 수 있는 규칙은 %2입니다.</translation>
    </message>
    <message>
        <source>min_bet (%1) must not be above max_bet (%2).</source>
        <translation>min_bet(%1) 값은 max_bet(%2) 값보다 클 수 없습니다.</translation>
    </message>
    <message>
        <source>%1 cannot be %2.</source>
        <translation>%1에 쓸 수 없는 값입니다: %2.</translation>
    </message>
</context>
<context>
    <name>RuleReading</name>
    <message>
        <source>one of %1</source>
        <translation>%1 중 하나</translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>%1~%2 범위의 정수</translation>
    </message>
    <message>
        <source>%1, or %2</source>
        <translation>%1 또는 %2</translation>
    </message>
    <message>
        <source>%1 cannot be %2. It must be %3.</source>
        <translation>%1에 쓸 수 없는 값입니다: %2. 가능한 값은 %3입니다.</translation>
    </message>
    <message>
        <source>%1 does not say how many hands a seat may split to. Write it as in %2.</source>
        <translation>%1 표기로는 한 자리에서 몇 핸드까지 스플릿할 수 있는지 알 수 없습니다. %2처럼 쓰세요.</translation>
    </message>
    <message>
        <source>%1 with %2 does not say what %3 is. That must be %4.</source>
        <translation>%1에 %2 값을 주는 것으로는 %3 값을 알 수 없습니다. 쓸 수 있는 값: %4.</translation>
    </message>
    <message>
        <source>There is no rule named %1. The rules are %2.</source>
        <translation>없는 규칙입니다: %1. 쓸 수 있는 규칙은 %2입니다.</translation>
    </message>
</context>
<context>
    <name>RuleWords</name>
    <message>
        <source>Decks</source>
        <translation>덱 수</translation>
    </message>
    <message>
        <source>Infinite</source>
        <translation>무한</translation>
    </message>
    <message>
        <source>The cards</source>
        <translation>카드</translation>
    </message>
    <message>
        <source>Shuffle after</source>
        <translation>셔플 시점</translation>
    </message>
    <message>
        <source>% is dealt</source>
        <translation>% 사용 후</translation>
    </message>
    <message>
        <source>An ace counts</source>
        <translation>에이스 값</translation>
    </message>
    <message>
        <source>1 or 11</source>
        <translation>1 또는 11</translation>
    </message>
    <message>
        <source>Always 1</source>
        <translation>항상 1</translation>
    </message>
    <message>
        <source>The dealer</source>
        <translation>딜러</translation>
    </message>
    <message>
        <source>On a soft 17</source>
        <translation>소프트 17</translation>
    </message>
    <message>
        <source>Stands</source>
        <translation>스탠드</translation>
    </message>
    <message>
        <source>Hits</source>
        <translation>히트</translation>
    </message>
    <message>
        <source>Hole card</source>
        <translation>홀 카드</translation>
    </message>
    <message>
        <source>Peeks for blackjack</source>
        <translation>블랙잭 확인</translation>
    </message>
    <message>
        <source>Does not peek</source>
        <translation>확인 안 함</translation>
    </message>
    <message>
        <source>Has none</source>
        <translation>없음</translation>
    </message>
    <message>
        <source>Bets</source>
        <translation>베팅</translation>
    </message>
    <message>
        <source>Play for</source>
        <translation>판돈</translation>
    </message>
    <message>
        <source>Chips</source>
        <translation>칩</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>없음</translation>
    </message>
    <message>
        <source>Smallest bet</source>
        <translation>최소 베팅</translation>
    </message>
    <message>
        <source>Largest bet</source>
        <translation>최대 베팅</translation>
    </message>
    <message>
        <source>Dealer&apos;s bank</source>
        <translation>딜러 뱅크</translation>
    </message>
    <message>
        <source>Unlimited</source>
        <translation>무제한</translation>
    </message>
    <message>
        <source>Can be broken: a match</source>
        <translation>파산 가능: 매치</translation>
    </message>
    <message>
        <source>Allowed</source>
        <translation>가능</translation>
    </message>
    <message>
        <source>Not allowed</source>
        <translation>불가</translation>
    </message>
    <message>
        <source>Your moves</source>
        <translation>액션</translation>
    </message>
    <message>
        <source>Double on</source>
        <translation>더블 조건</translation>
    </message>
    <message>
        <source>Any two cards</source>
        <translation>아무 두 장</translation>
    </message>
    <message>
        <source>Hard 9 to 11</source>
        <translation>하드 9~11</translation>
    </message>
    <message>
        <source>Hard 10 or 11</source>
        <translation>하드 10, 11</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>불가</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>스플릿</translation>
    </message>
    <message>
        <source>To two hands</source>
        <translation>2핸드까지</translation>
    </message>
    <message>
        <source>To three hands</source>
        <translation>3핸드까지</translation>
    </message>
    <message>
        <source>To four hands</source>
        <translation>4핸드까지</translation>
    </message>
    <message>
        <source>Double after a split</source>
        <translation>스플릿 후 더블</translation>
    </message>
    <message>
        <source>Split aces again</source>
        <translation>에이스 재스플릿</translation>
    </message>
    <message>
        <source>Hit split aces</source>
        <translation>A 스플릿 후 히트</translation>
    </message>
    <message>
        <source>Surrender</source>
        <translation>서렌더</translation>
    </message>
    <message>
        <source>Late: not to a blackjack</source>
        <translation>레이트: 블랙잭엔 불가</translation>
    </message>
    <message>
        <source>Insurance</source>
        <translation>인슈어런스</translation>
    </message>
    <message>
        <source>Offered</source>
        <translation>있음</translation>
    </message>
    <message>
        <source>Not offered</source>
        <translation>없음</translation>
    </message>
    <message>
        <source>Winning</source>
        <translation>승패</translation>
    </message>
    <message>
        <source>Blackjack pays</source>
        <translation>블랙잭 배당</translation>
    </message>
    <message>
        <source>3 to 2</source>
        <translation>3:2</translation>
    </message>
    <message>
        <source>6 to 5</source>
        <translation>6:5</translation>
    </message>
    <message>
        <source>2 to 1</source>
        <translation>2:1</translation>
    </message>
    <message>
        <source>1 to 1</source>
        <translation>1:1</translation>
    </message>
    <message>
        <source>As any other 21</source>
        <translation>보통 21과 동일</translation>
    </message>
    <message>
        <source>Equal totals</source>
        <translation>동점</translation>
    </message>
    <message>
        <source>Push</source>
        <translation>푸시</translation>
    </message>
    <message>
        <source>Go to the player</source>
        <translation>플레이어 승</translation>
    </message>
    <message>
        <source>Go to the dealer</source>
        <translation>딜러 승</translation>
    </message>
    <message>
        <source>A long hand wins</source>
        <translation>롱 핸드 승리</translation>
    </message>
    <message>
        <source>At five cards</source>
        <translation>5장일 때</translation>
    </message>
    <message>
        <source>At six cards</source>
        <translation>6장일 때</translation>
    </message>
    <message>
        <source>At seven cards</source>
        <translation>7장일 때</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>예</translation>
    </message>
    <message>
        <source>No</source>
        <translation>아니요</translation>
    </message>
    <message>
        <source>Continuous shuffler</source>
        <translation>연속 셔플기</translation>
    </message>
    <message>
        <source>Face up</source>
        <translation>공개</translation>
    </message>
    <message>
        <source>Early: not against an ace</source>
        <translation>얼리: 에이스 제외</translation>
    </message>
    <message>
        <source>Early: against any card</source>
        <translation>얼리: 모든 카드 상대</translation>
    </message>
    <message>
        <source>Early: if there is no peek</source>
        <translation>얼리: 확인 없을 때</translation>
    </message>
    <message>
        <source>The shoe</source>
        <translation>슈</translation>
    </message>
    <message>
        <source>Each deck</source>
        <translation>덱 구성</translation>
    </message>
    <message>
        <source>52 cards</source>
        <translation>52장</translation>
    </message>
    <message>
        <source>Spanish: no tens</source>
        <translation>스패니시: 10 없음</translation>
    </message>
    <message>
        <source>Cards burned</source>
        <translation>버닝 카드 수</translation>
    </message>
    <message>
        <source>More moves</source>
        <translation>추가 액션</translation>
    </message>
    <message>
        <source>Double after a hit</source>
        <translation>히트 후 더블</translation>
    </message>
    <message>
        <source>Redouble</source>
        <translation>리더블</translation>
    </message>
    <message>
        <source>Once</source>
        <translation>한 번</translation>
    </message>
    <message>
        <source>Twice</source>
        <translation>두 번</translation>
    </message>
    <message>
        <source>Rescue a double</source>
        <translation>더블 레스큐</translation>
    </message>
    <message>
        <source>Free doubles and splits</source>
        <translation>더블·스플릿 무료</translation>
    </message>
    <message>
        <source>Swap second cards</source>
        <translation>두 번째 카드 스왑</translation>
    </message>
    <message>
        <source>The dealer&apos;s blackjack</source>
        <translation>딜러의 블랙잭</translation>
    </message>
    <message>
        <source>A blackjack takes</source>
        <translation>잃는 베팅</translation>
    </message>
    <message>
        <source>All bets</source>
        <translation>모든 베팅</translation>
    </message>
    <message>
        <source>Opening bets only</source>
        <translation>처음 베팅만</translation>
    </message>
    <message>
        <source>Two blackjacks</source>
        <translation>둘 다 블랙잭</translation>
    </message>
    <message>
        <source>Yours wins</source>
        <translation>플레이어 승</translation>
    </message>
    <message>
        <source>21 and 22</source>
        <translation>21과 22</translation>
    </message>
    <message>
        <source>Your 21 always wins</source>
        <translation>내 21은 항상 승리</translation>
    </message>
    <message>
        <source>Bonuses for 21</source>
        <translation>21 보너스</translation>
    </message>
    <message>
        <source>Dealer&apos;s 22 pushes</source>
        <translation>딜러 22는 푸시</translation>
    </message>
    <message>
        <source>Largest side bet</source>
        <translation>최대 사이드 베팅</translation>
    </message>
    <message>
        <source>A Spanish deck keeps its jacks, queens and kings. A burned card is discarded unseen after a shuffle.</source>
        <translation>스패니시 덱에도 J, Q, K는 남습니다. 버닝 카드는 셔플 후 보지 않고 버립니다.</translation>
    </message>
    <message>
        <source>A redouble doubles a doubled hand again. A rescue gives it up for half of its chips. To swap, you play two hands.</source>
        <translation>리더블은 더블한 핸드를 다시 두 배로 합니다. 레스큐는 칩의 절반을 내고 포기합니다. 스왑은 두 핸드로 플레이합니다.</translation>
    </message>
    <message>
        <source>The bonuses pay extra for 6-7-8, for 7-7-7, and for a 21 of five cards or more.</source>
        <translation>보너스는 6-7-8, 7-7-7, 다섯 장 이상으로 만든 21에 추가로 지급됩니다.</translation>
    </message>
    <message>
        <source>Other limits</source>
        <translation>그 밖의 한도</translation>
    </message>
</context>
<context>
    <name>RulesCommand</name>
    <message>
        <source>Keys for --set and rule files</source>
        <translation>--set 옵션과 규칙 파일에 쓰는 키</translation>
    </message>
    <message>
        <source>Shows the rules of a table.</source>
        <translation>테이블의 규칙을 보여 줍니다.</translation>
    </message>
    <message>
        <source>Write them as a rule file.</source>
        <translation>규칙 파일 형식으로 출력합니다.</translation>
    </message>
</context>
<context>
    <name>SceneBuilder</name>
    <message>
        <source>Bank %1</source>
        <translation>뱅크 %1</translation>
    </message>
    <message>
        <source>Sits out</source>
        <translation>쉬는 중</translation>
    </message>
    <message>
        <source>%1 free</source>
        <comment>the total of a hand that the house has staked</comment>
        <translation>%1 프리</translation>
    </message>
</context>
<context>
    <name>Shorthand</name>
    <message>
        <source>%1 could count splits or hands. Write SPL%2 for the one, or SPL%3 for the other.</source>
        <translation>%1 표기가 스플릿 횟수인지 핸드 수인지 알 수 없습니다. 횟수라면 SPL%2, 핸드 수라면 SPL%3 형태로 쓰세요.</translation>
    </message>
    <message>
        <source>%1 is a rule that Holecard does not have.</source>
        <translation>Holecard에 없는 규칙입니다: %1.</translation>
    </message>
    <message>
        <source>%1 names no rule. A table&apos;s shorthand is like %2.</source>
        <translation>없는 규칙입니다: %1. 테이블의 약식 표기는 %2처럼 씁니다.</translation>
    </message>
    <message>
        <source>%1 and %2 cannot both hold. Keep one.</source>
        <translation>%1, %2 규칙은 함께 쓸 수 없습니다. 하나만 남기세요.</translation>
    </message>
    <message>
        <source>%1 could mean with that rule or without it. Drop the dash, or write &quot;no&quot;.</source>
        <translation>%1 표기는 그 규칙이 있다는 뜻인지 없다는 뜻인지 알 수 없습니다. 대시를 빼거나 &quot;no&quot;를 쓰세요.</translation>
    </message>
    <message>
        <source>%1 could count decks or be a part of any shoe. Give the decks too, as in 6D.</source>
        <translation>%1 표기가 덱 수인지 슈에 대한 비율인지 알 수 없습니다. 6D처럼 덱 수도 함께 쓰세요.</translation>
    </message>
    <message>
        <source>%1 could be the table of that name or only its decks. Write %2 or %3.</source>
        <translation>%1 표기가 그 이름의 테이블인지 덱 수만 뜻하는지 알 수 없습니다. %2 또는 %3 형태로 쓰세요.</translation>
    </message>
    <message>
        <source>A table&apos;s shorthand may have up to %L1 characters.</source>
        <translation>테이블의 약식 표기는 최대 %L1자입니다.</translation>
    </message>
    <message>
        <source>Early surrender plays as late here, because the dealer peeks first. Write ESA or ES10 for it to escape a blackjack.</source>
        <translation>딜러가 블랙잭을 먼저 확인하므로 여기서는 얼리 서렌더가 레이트 서렌더와 같습니다. 블랙잭도 피하려면 ESA 또는 ES10을 쓰세요.</translation>
    </message>
</context>
<context>
    <name>SideBetWords</name>
    <message>
        <source>Pairs</source>
        <comment>a side bet</comment>
        <translation>페어</translation>
    </message>
    <message>
        <source>Your first two cards have one rank.</source>
        <translation>처음 두 장의 랭크가 같습니다.</translation>
    </message>
    <message>
        <source>Pair in one suit</source>
        <translation>같은 무늬 페어</translation>
    </message>
    <message>
        <source>Pair in one colour</source>
        <translation>같은 색 페어</translation>
    </message>
    <message>
        <source>Mixed pair</source>
        <translation>다른 색 페어</translation>
    </message>
    <message>
        <source>Poker</source>
        <comment>a side bet</comment>
        <translation>포커</translation>
    </message>
    <message>
        <source>Your first two cards and the dealer&apos;s up card make a poker hand.</source>
        <translation>처음 두 장과 딜러의 업카드로 포커 족보를 만듭니다.</translation>
    </message>
    <message>
        <source>Suited three of a kind</source>
        <translation>같은 무늬 트리플</translation>
    </message>
    <message>
        <source>Straight flush</source>
        <translation>스트레이트 플러시</translation>
    </message>
    <message>
        <source>Three of a kind</source>
        <translation>트리플</translation>
    </message>
    <message>
        <source>Straight</source>
        <translation>스트레이트</translation>
    </message>
    <message>
        <source>Flush</source>
        <translation>플러시</translation>
    </message>
    <message>
        <source>Twenty</source>
        <comment>a side bet</comment>
        <translation>트웬티</translation>
    </message>
    <message>
        <source>Your first two cards make 20.</source>
        <translation>처음 두 장의 합계가 20입니다.</translation>
    </message>
    <message>
        <source>Queens of hearts, dealer&apos;s blackjack</source>
        <translation>하트 퀸 두 장과 딜러 블랙잭</translation>
    </message>
    <message>
        <source>Two queens of hearts</source>
        <translation>하트 퀸 두 장</translation>
    </message>
    <message>
        <source>20 of one rank and suit</source>
        <translation>랭크와 무늬가 같은 20</translation>
    </message>
    <message>
        <source>Suited 20</source>
        <translation>같은 무늬 20</translation>
    </message>
    <message>
        <source>Any 20</source>
        <translation>그 밖의 20</translation>
    </message>
    <message>
        <source>Suited</source>
        <comment>a side bet</comment>
        <translation>수티드</translation>
    </message>
    <message>
        <source>Your first two cards have one suit.</source>
        <translation>처음 두 장의 무늬가 같습니다.</translation>
    </message>
    <message>
        <source>Suited king and queen</source>
        <translation>같은 무늬 킹과 퀸</translation>
    </message>
    <message>
        <source>Any two of one suit</source>
        <translation>같은 무늬 아무 두 장</translation>
    </message>
    <message>
        <source>Mirror</source>
        <comment>a side bet</comment>
        <translation>미러</translation>
    </message>
    <message>
        <source>Each of your first two cards is paid if it has the up card&apos;s rank.</source>
        <translation>처음 두 장 중 업카드와 랭크가 같은 카드마다 배당을 받습니다.</translation>
    </message>
    <message>
        <source>Suited match</source>
        <translation>랭크와 무늬 일치</translation>
    </message>
    <message>
        <source>Unsuited match</source>
        <translation>랭크만 일치</translation>
    </message>
    <message numerus="yes">
        <source>Bust with %n cards</source>
        <translation>
            <numerusform>%n장으로 버스트</numerusform>
        </translation>
    </message>
    <message>
        <source>Bust</source>
        <comment>a side bet</comment>
        <translation>버스트</translation>
    </message>
    <message>
        <source>The dealer goes over 21, and more cards pay more.</source>
        <translation>딜러가 21을 넘으면 적중하며, 카드가 많을수록 배당이 큽니다.</translation>
    </message>
    <message>
        <source>Bust with 8 cards or more</source>
        <translation>8장 이상으로 버스트</translation>
    </message>
    <message>
        <source>%1 to 1</source>
        <comment>odds</comment>
        <translation>%1:1</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <comment>a hand, and its odds</comment>
        <translation>%1: %2.</translation>
    </message>
    <message>
        <source>Side bets %1</source>
        <comment>a gain follows</comment>
        <translation>사이드 베팅 %1</translation>
    </message>
</context>
<context>
    <name>SidePainting</name>
    <message>
        <source>FREE</source>
        <comment>on a token</comment>
        <translation>프리</translation>
    </message>
</context>
<context>
    <name>SideSpots</name>
    <message>
        <source>Others</source>
        <comment>side bets</comment>
        <translation>기타</translation>
    </message>
    <message>
        <source>Side</source>
        <comment>all of a seat&apos;s side bets, on one small spot</comment>
        <translation>사이드</translation>
    </message>
</context>
<context>
    <name>SimulateCommand</name>
    <message>
        <source>How many to play, as in 1000000 or 2e8.</source>
        <translation>플레이할 라운드 수입니다. 예: 1000000, 2e8</translation>
    </message>
    <message>
        <source>The same text gives the same result, on any number of threads.</source>
        <translation>같은 문구를 쓰면 스레드 수와 상관없이 같은 결과가 나옵니다.</translation>
    </message>
    <message>
        <source>How many play. Yours is the last seat.</source>
        <translation>플레이하는 자리 수입니다. 내 자리는 마지막입니다.</translation>
    </message>
    <message>
        <source>Plays many rounds, to measure what a way of playing and betting earns.</source>
        <translation>많은 라운드를 플레이해 플레이·베팅 방식의 성과를 알아봅니다.</translation>
    </message>
    <message>
        <source>The default, and the most that are used, is one for each core.</source>
        <translation>기본값이자 최댓값은 코어당 하나입니다.</translation>
    </message>
    <message>
        <source>Stop once the gain in a round has this standard error, as in 0.0001.</source>
        <translation>한 라운드 수익의 표준오차가 이 값이 되면 멈춥니다(예: 0.0001).</translation>
    </message>
    <message>
        <source>Leave the luck of the cards in the result. The same precision then takes about a hundred times the rounds.</source>
        <translation>카드 운을 결과에 남겨 둡니다. 그러면 라운드가 약 100배 필요합니다.</translation>
    </message>
    <message>
        <source>--precision takes a number above 0, as in 0.0001, and not %1.</source>
        <translation>--precision에는 0.0001처럼 0보다 큰 수를 지정해야 하며, %1은(는) 안 됩니다.</translation>
    </message>
    <message>
        <source>The ramp bets %L1, and the table takes no more than %L2. It is played as given.</source>
        <translation>램프는 %L1을(를) 베팅하지만 테이블 최대는 %L2입니다. 지정한 그대로 실행합니다.</translation>
    </message>
    <message>
        <source>--rounds is needed, or --precision, as in: holecard-cli simulate --rounds 1e7</source>
        <translation>--rounds 또는 --precision이 필요합니다. 예: holecard-cli simulate --rounds 1e7</translation>
    </message>
    <message>
        <source>Also give the SCORE with from 50% to 90% of the shoe dealt.</source>
        <translation>슈의 50%~90%를 딜할 때의 SCORE도 구합니다.</translation>
    </message>
</context>
<context>
    <name>Spoken</name>
    <message>
        <source>%1.</source>
        <comment>makes a sentence of a few words</comment>
        <translation>%1.</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <comment>who, and their cards or their move</comment>
        <translation>%1: %2.</translation>
    </message>
    <message>
        <source>Total soft %1.</source>
        <translation>합계 소프트 %1.</translation>
    </message>
    <message>
        <source>Total %1.</source>
        <translation>합계 %1.</translation>
    </message>
    <message>
        <source>%1, seat %2</source>
        <translation>%1, %2번 자리</translation>
    </message>
    <message>
        <source>%1, hand %2</source>
        <translation>%1, %2번 핸드</translation>
    </message>
    <message>
        <source>The dealer turns over: %1.</source>
        <translation>딜러가 카드를 공개합니다: %1.</translation>
    </message>
    <message>
        <source>Dealer</source>
        <translation>딜러</translation>
    </message>
    <message>
        <source>Turn: %1.</source>
        <translation>차례: %1.</translation>
    </message>
    <message>
        <source>The dealer shows: %1.</source>
        <translation>딜러 업카드: %1.</translation>
    </message>
    <message>
        <source>Choose: %1.</source>
        <translation>선택하세요: %1.</translation>
    </message>
    <message>
        <source>%1: bankroll %2.</source>
        <translation>%1: 뱅크롤 %2.</translation>
    </message>
    <message>
        <source>ace</source>
        <translation>에이스</translation>
    </message>
    <message>
        <source>two</source>
        <translation>2</translation>
    </message>
    <message>
        <source>three</source>
        <translation>3</translation>
    </message>
    <message>
        <source>four</source>
        <translation>4</translation>
    </message>
    <message>
        <source>five</source>
        <translation>5</translation>
    </message>
    <message>
        <source>six</source>
        <translation>6</translation>
    </message>
    <message>
        <source>seven</source>
        <translation>7</translation>
    </message>
    <message>
        <source>eight</source>
        <translation>8</translation>
    </message>
    <message>
        <source>nine</source>
        <translation>9</translation>
    </message>
    <message>
        <source>ten</source>
        <translation>10</translation>
    </message>
    <message>
        <source>jack</source>
        <translation>잭</translation>
    </message>
    <message>
        <source>queen</source>
        <translation>퀸</translation>
    </message>
    <message>
        <source>king</source>
        <translation>킹</translation>
    </message>
    <message>
        <source>%1 of spades</source>
        <translation>스페이드 %1</translation>
    </message>
    <message>
        <source>%1 of hearts</source>
        <translation>하트 %1</translation>
    </message>
    <message>
        <source>%1 of diamonds</source>
        <translation>다이아몬드 %1</translation>
    </message>
    <message>
        <source>%1 of clubs</source>
        <translation>클럽 %1</translation>
    </message>
    <message>
        <source>face-down card</source>
        <translation>엎어 놓은 카드</translation>
    </message>
    <message>
        <source>Bet %1.</source>
        <comment>a noun</comment>
        <translation>베팅 %1.</translation>
    </message>
    <message>
        <source>Next bet %1.</source>
        <translation>다음 베팅 %1.</translation>
    </message>
    <message>
        <source>%1: next bet %2.</source>
        <translation>%1: 다음 베팅 %2.</translation>
    </message>
    <message>
        <source>The shoe has infinite decks.</source>
        <translation>슈는 무한 덱입니다.</translation>
    </message>
    <message>
        <source>Cards in the shoe: %1. Discards: %2.</source>
        <translation>슈에 남은 카드 %1장. 버린 카드 %2장.</translation>
    </message>
    <message>
        <source>The cut card is out.</source>
        <translation>컷 카드가 나왔습니다.</translation>
    </message>
    <message>
        <source>The dealer&apos;s bank: %1.</source>
        <translation>딜러 뱅크: %1.</translation>
    </message>
    <message>
        <source>The dealer peeks.</source>
        <translation>딜러가 홀 카드를 확인합니다.</translation>
    </message>
    <message>
        <source>The dealer shuffles.</source>
        <translation>딜러가 셔플합니다.</translation>
    </message>
    <message>
        <source>%1: bet %2.</source>
        <comment>a noun</comment>
        <translation>%1: 베팅 %2.</translation>
    </message>
    <message>
        <source>Free bet %1.</source>
        <translation>프리 베팅 %1.</translation>
    </message>
</context>
<context>
    <name>StandInRows</name>
    <message>
        <source>Unknown player %1</source>
        <translation>알 수 없는 플레이어 %1</translation>
    </message>
</context>
<context>
    <name>StoreWords</name>
    <message>
        <source>Another copy of Holecard is playing the game in %1. Close that one first, or give this one another folder with --data-dir.</source>
        <translation>실행 중인 다른 Holecard가 %1의 게임을 쓰고 있습니다. 그쪽을 먼저 닫거나 --data-dir 옵션으로 다른 폴더를 지정하세요.</translation>
    </message>
    <message>
        <source>The game in %1 was saved by a newer Holecard, and has been left as it is. Use that version, or give this one another folder with --data-dir.</source>
        <translation>%1의 게임은 더 새로운 버전의 Holecard에서 저장한 것이어서 그대로 두었습니다. 그 버전을 쓰거나 --data-dir 옵션으로 다른 폴더를 지정하세요.</translation>
    </message>
    <message>
        <source>The saved game in %1 is damaged.</source>
        <translation>%1에 저장된 게임이 손상되었습니다.</translation>
    </message>
    <message>
        <source>The saved game in %1 cannot be read: %2.</source>
        <translation>%1에 저장된 게임을 읽을 수 없습니다: %2.</translation>
    </message>
    <message>
        <source>This game is not being saved in %1: %2. Play goes on, and each move tries again.</source>
        <translation>이 게임이 %1에 저장되지 않고 있습니다: %2. 게임은 계속되며, 액션마다 저장을 다시 시도합니다.</translation>
    </message>
    <message>
        <source>Nothing in it could be read.</source>
        <translation>아무 내용도 읽을 수 없었습니다.</translation>
    </message>
    <message>
        <source>Round %1 could not be read.</source>
        <translation>%1라운드를 읽을 수 없었습니다.</translation>
    </message>
    <message>
        <source>Rounds %1 could not be read, %L2 in all.</source>
        <translation>%1라운드(총 %L2개)를 읽을 수 없었습니다.</translation>
    </message>
    <message>
        <source>The end of the history could not be read, and how many rounds it held is not known.</source>
        <translation>기록의 끝부분을 읽을 수 없었으며, 라운드가 몇 개 있었는지는 알 수 없습니다.</translation>
    </message>
    <message>
        <source>More rounds may be lost from the end of the history.</source>
        <translation>기록 끝부분에서 라운드가 더 사라졌을 수 있습니다.</translation>
    </message>
    <message>
        <source>The last moves are missing, so the game and the chips are as they were before them.</source>
        <translation>마지막 액션들이 사라져 게임과 칩이 그 이전 상태로 돌아갔습니다.</translation>
    </message>
    <message>
        <source>The log beside the file was written for another file, as when a copy is put back by hand, so the moves in it have been left out.</source>
        <translation>파일 옆의 로그는 다른 파일의 것이어서(사본을 직접 되돌려 놓은 경우 등) 그 안의 액션은 반영하지 않았습니다.</translation>
    </message>
    <message>
        <source>The log beside the file could not be matched to it. If the file was put back by hand, the rounds and the chips may be those of the game that it replaced.</source>
        <translation>파일 옆의 로그가 이 파일의 것인지 확인할 수 없었습니다. 파일을 직접 되돌려 놓았다면 라운드와 칩이 바뀌기 전 게임의 것일 수 있습니다.</translation>
    </message>
    <message>
        <source>Players whose names could not be read are now called %1.</source>
        <translation>이름을 읽을 수 없었던 플레이어의 새 이름은 %1입니다.</translation>
    </message>
    <message>
        <source>The game in progress is lost, with any bets on the table, and a new one has begun.</source>
        <translation>진행 중이던 게임과 테이블 위의 베팅이 사라져 새 게임을 시작했습니다.</translation>
    </message>
    <message>
        <source>The chips of %1 are as they were after their last round in the history.</source>
        <translation>%1의 칩은 기록에 남은 마지막 라운드 직후의 상태입니다.</translation>
    </message>
    <message>
        <source>The chips of %1 have gone back to what they were before the last deal.</source>
        <translation>%1의 칩은 마지막 딜 이전 상태로 돌아갔습니다.</translation>
    </message>
    <message>
        <source>Any chips of %1 are lost.</source>
        <translation>%1의 칩은 모두 사라졌습니다.</translation>
    </message>
    <message>
        <source>Players who are not seated may be lost, with their chips.</source>
        <translation>자리에 앉지 않은 플레이어는 칩과 함께 사라졌을 수 있습니다.</translation>
    </message>
    <message>
        <source>Games whose undealt cards can no longer be shown: %L1.</source>
        <translation>딜하지 않은 카드를 더는 볼 수 없는 게임: %L1개.</translation>
    </message>
    <message>
        <source>Games that may have been practice now count as real, with their chips.</source>
        <translation>연습이었을 수 있는 게임도 이제 칩과 함께 실전으로 집계됩니다.</translation>
    </message>
    <message>
        <source>Settings, kept tables and drill results that could not be read are lost.</source>
        <translation>읽을 수 없었던 설정, 저장한 테이블, 훈련 결과는 사라졌습니다.</translation>
    </message>
    <message>
        <source>Holecard cannot use the saved game in %1, and has left it as it is: %2.</source>
        <translation>%1에 저장된 게임을 사용할 수 없어 그대로 두었습니다: %2.</translation>
    </message>
    <message>
        <source>The saved data was damaged, and is kept as %1.</source>
        <translation>저장 데이터가 손상되어 %1 파일로 보관했습니다.</translation>
    </message>
    <message>
        <source>Rounds recovered: %L1.</source>
        <translation>복구한 라운드: %L1개.</translation>
    </message>
    <message>
        <source>The later rounds have moved up to close the gap.</source>
        <translation>이후 라운드는 번호를 앞으로 당겼습니다.</translation>
    </message>
    <message>
        <source>All of it has been recovered, and nothing is lost.</source>
        <translation>모두 복구했으며 사라진 것은 없습니다.</translation>
    </message>
    <message>
        <source>Everything else has been recovered.</source>
        <translation>나머지는 모두 복구했습니다.</translation>
    </message>
    <message>
        <source>Rounds listed: %L1.</source>
        <translation>나열한 라운드: %L1개.</translation>
    </message>
    <message>
        <source>Every round could still be read.</source>
        <translation>라운드는 모두 읽을 수 있었습니다.</translation>
    </message>
    <message>
        <source>It has been left as it is.</source>
        <translation>파일은 그대로 두었습니다.</translation>
    </message>
    <message>
        <source>Backed up as %1.</source>
        <translation>%1 파일로 백업했습니다.</translation>
    </message>
    <message>
        <source>Nothing was written to %1, because the saved game is damaged.</source>
        <translation>저장된 게임이 손상되어 %1에 아무것도 쓰지 않았습니다.</translation>
    </message>
    <message>
        <source>Nothing was written to %1: %2.</source>
        <translation>%1에 아무것도 쓰지 않았습니다: %2.</translation>
    </message>
    <message>
        <source>%1 has a game with %2.</source>
        <translation>%1에는 %2의 게임이 들어 있습니다.</translation>
    </message>
    <message>
        <source>No round has been played in it.</source>
        <translation>아직 플레이한 라운드가 없습니다.</translation>
    </message>
    <message>
        <source>Its history ends with round %L1, on %2.</source>
        <translation>마지막 기록은 %L1라운드(%2)입니다.</translation>
    </message>
    <message>
        <source>The backup has been restored. The game that it replaced is kept as %1.</source>
        <translation>백업을 복원했습니다. 이전 게임은 %1 파일로 보관했습니다.</translation>
    </message>
    <message>
        <source>%1 is not a Holecard backup.</source>
        <translation>%1 파일은 Holecard 백업이 아닙니다.</translation>
    </message>
    <message>
        <source>%1 was saved by a newer Holecard.</source>
        <translation>%1 파일은 더 새로운 버전의 Holecard에서 저장되었습니다.</translation>
    </message>
    <message>
        <source>%1 is damaged.</source>
        <translation>%1 파일이 손상되었습니다.</translation>
    </message>
    <message>
        <source>Another copy of Holecard has taken the folder over.</source>
        <translation>따로 실행된 Holecard가 폴더를 넘겨받았습니다.</translation>
    </message>
    <message>
        <source>%1 cannot be restored: %2.</source>
        <translation>%1 파일을 복원할 수 없습니다: %2.</translation>
    </message>
    <message>
        <source>Nothing has been changed.</source>
        <translation>아무것도 바뀌지 않았습니다.</translation>
    </message>
</context>
<context>
    <name>SystemCommand</name>
    <message>
        <source>Measures a counting system under a table&apos;s rules.</source>
        <translation>테이블 규칙에서 카운팅 시스템을 평가합니다.</translation>
    </message>
</context>
<context>
    <name>SystemWords</name>
    <message>
        <source>Betting correlation</source>
        <translation>베팅 상관도</translation>
    </message>
    <message>
        <source>Playing efficiency</source>
        <translation>플레이 효율</translation>
    </message>
    <message>
        <source>Insurance correlation</source>
        <translation>인슈어런스 상관도</translation>
    </message>
    <message>
        <source>Effects of removal: what you gain, in percent, when that card leaves one deck.</source>
        <translation>제거 효과: 한 덱에서 그 카드 한 장이 빠질 때의 기댓값 변화(%).</translation>
    </message>
</context>
<context>
    <name>TableWords</name>
    <message>
        <source>Infinite decks</source>
        <translation>무한 덱</translation>
    </message>
    <message>
        <source>One deck</source>
        <translation>1덱</translation>
    </message>
    <message numerus="yes">
        <source>%n decks</source>
        <translation>
            <numerusform>%n덱</numerusform>
        </translation>
    </message>
    <message>
        <source>Vegas Strip</source>
        <translation>베이거스 스트립</translation>
    </message>
    <message>
        <source>Six Deck</source>
        <translation>식스 덱</translation>
    </message>
    <message>
        <source>Atlantic City</source>
        <translation>애틀랜틱시티</translation>
    </message>
    <message>
        <source>Downtown</source>
        <translation>다운타운</translation>
    </message>
    <message>
        <source>Single Deck</source>
        <translation>싱글 덱</translation>
    </message>
    <message>
        <source>European</source>
        <translation>유러피언</translation>
    </message>
    <message>
        <source>Simple</source>
        <translation>심플</translation>
    </message>
    <message>
        <source>Aces Low</source>
        <translation>로우 에이스</translation>
    </message>
    <message>
        <source>Endless</source>
        <translation>엔드리스</translation>
    </message>
    <message>
        <source>Party</source>
        <translation>파티</translation>
    </message>
    <message>
        <source>The classic game: six decks, and blackjack pays 3 to 2</source>
        <translation>정통 블랙잭: 6덱, 블랙잭 배당 3:2</translation>
    </message>
    <message>
        <source>As on the Strip, but the dealer hits a soft 17</source>
        <translation>스트립과 같지만 딜러가 소프트 17에서 히트</translation>
    </message>
    <message>
        <source>Eight decks, and you may surrender a poor hand</source>
        <translation>8덱, 불리한 핸드는 서렌더 가능</translation>
    </message>
    <message>
        <source>Two decks, and the dealer hits a soft 17</source>
        <translation>2덱, 딜러가 소프트 17에서 히트</translation>
    </message>
    <message>
        <source>One deck, but blackjack pays only 6 to 5</source>
        <translation>1덱, 대신 블랙잭 배당은 6:5</translation>
    </message>
    <message>
        <source>No hole card, and you double only on 9 to 11</source>
        <translation>홀 카드 없음, 더블은 9~11에서만</translation>
    </message>
    <message>
        <source>Just hit or stand, with no chips: closest to 21 wins</source>
        <translation>칩 없이 히트와 스탠드만: 21에 가까운 쪽이 승리</translation>
    </message>
    <message>
        <source>No chips; an ace is always 1, and you win ties</source>
        <translation>칩 없음, 에이스는 항상 1, 동점은 플레이어 승</translation>
    </message>
    <message>
        <source>No chips and no shuffling: any card can always come</source>
        <translation>칩도 셔플도 없음: 언제든 어떤 카드나 나올 수 있음</translation>
    </message>
    <message>
        <source>A match for chips: break the dealer&apos;s bank to win</source>
        <translation>칩을 건 매치: 딜러의 뱅크를 파산시키면 승리</translation>
    </message>
    <message>
        <source>House rules</source>
        <translation>하우스 룰</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>연습</translation>
    </message>
    <message>
        <source>Bets %L1 to %L2</source>
        <translation>베팅 %L1~%L2</translation>
    </message>
    <message>
        <source>No bets</source>
        <translation>베팅 없음</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <comment>odds</comment>
        <translation>%1:%2</translation>
    </message>
    <message>
        <source>Shuffled after each round</source>
        <translation>라운드마다 셔플</translation>
    </message>
    <message>
        <source>Shuffled after %1%</source>
        <translation>%1% 사용 후 셔플</translation>
    </message>
    <message>
        <source>Dealer hits soft 17</source>
        <translation>딜러 소프트 17 히트</translation>
    </message>
    <message>
        <source>Dealer stands on soft 17</source>
        <translation>딜러 소프트 17 스탠드</translation>
    </message>
    <message>
        <source>Aces count 1</source>
        <translation>에이스는 1</translation>
    </message>
    <message>
        <source>No hole card</source>
        <translation>홀 카드 없음</translation>
    </message>
    <message>
        <source>Dealer peeks</source>
        <translation>딜러 블랙잭 확인</translation>
    </message>
    <message>
        <source>No peek</source>
        <translation>블랙잭 확인 없음</translation>
    </message>
    <message>
        <source>Blackjack pays %1</source>
        <translation>블랙잭 배당 %1</translation>
    </message>
    <message>
        <source>No blackjacks</source>
        <translation>블랙잭 없음</translation>
    </message>
    <message>
        <source>Players win ties</source>
        <translation>동점은 플레이어 승</translation>
    </message>
    <message>
        <source>Dealer wins ties</source>
        <translation>동점은 딜러 승</translation>
    </message>
    <message>
        <source>Double on %1 to %2</source>
        <translation>%1~%2에서 더블</translation>
    </message>
    <message>
        <source>No doubling</source>
        <translation>더블 불가</translation>
    </message>
    <message>
        <source>Double on any two cards</source>
        <translation>아무 두 장에서 더블</translation>
    </message>
    <message>
        <source>No splitting</source>
        <translation>스플릿 불가</translation>
    </message>
    <message numerus="yes">
        <source>Split to %n hands</source>
        <translation>
            <numerusform>%n핸드까지 스플릿</numerusform>
        </translation>
    </message>
    <message>
        <source>Double after a split</source>
        <translation>스플릿 후 더블</translation>
    </message>
    <message>
        <source>No double after a split</source>
        <translation>스플릿 후 더블 불가</translation>
    </message>
    <message>
        <source>Resplit aces</source>
        <translation>에이스 재스플릿</translation>
    </message>
    <message>
        <source>Hit split aces</source>
        <translation>A 스플릿 후 히트</translation>
    </message>
    <message>
        <source>Early surrender</source>
        <translation>얼리 서렌더</translation>
    </message>
    <message>
        <source>Late surrender</source>
        <translation>레이트 서렌더</translation>
    </message>
    <message>
        <source>No insurance</source>
        <translation>인슈어런스 없음</translation>
    </message>
    <message>
        <source>%1-card Charlie</source>
        <translation>%1카드 찰리</translation>
    </message>
    <message>
        <source>A match</source>
        <translation>매치</translation>
    </message>
    <message>
        <source>Bets of %L1</source>
        <translation>베팅 %L1</translation>
    </message>
    <message>
        <source>Both cards face up</source>
        <translation>두 장 모두 공개</translation>
    </message>
    <message>
        <source>Early surrender not against an ace</source>
        <translation>에이스 제외 얼리 서렌더</translation>
    </message>
    <message>
        <source>Early surrender against any card</source>
        <translation>모든 카드 상대 얼리 서렌더</translation>
    </message>
    <message>
        <source>No tens</source>
        <translation>10 카드 없음</translation>
    </message>
    <message>
        <source>Burn one card</source>
        <translation>버닝 카드 1장</translation>
    </message>
    <message numerus="yes">
        <source>Burn %n cards</source>
        <translation>
            <numerusform>버닝 카드 %n장</numerusform>
        </translation>
    </message>
    <message>
        <source>Opening bets only</source>
        <translation>처음 베팅만 잃음</translation>
    </message>
    <message>
        <source>Blackjack always wins</source>
        <translation>블랙잭은 항상 승리</translation>
    </message>
    <message>
        <source>21 always wins</source>
        <translation>21은 항상 승리</translation>
    </message>
    <message>
        <source>Bonuses for 21</source>
        <translation>21 보너스</translation>
    </message>
    <message>
        <source>Double after a hit</source>
        <translation>히트 후 더블</translation>
    </message>
    <message>
        <source>Redouble once</source>
        <translation>리더블 1회</translation>
    </message>
    <message>
        <source>Redouble twice</source>
        <translation>리더블 2회</translation>
    </message>
    <message>
        <source>Rescue a double</source>
        <translation>더블 레스큐</translation>
    </message>
    <message>
        <source>Dealer&apos;s 22 pushes</source>
        <translation>딜러 22는 푸시</translation>
    </message>
    <message>
        <source>Free doubles and splits</source>
        <translation>더블·스플릿 무료</translation>
    </message>
    <message>
        <source>Swap second cards</source>
        <translation>두 번째 카드 스왑</translation>
    </message>
    <message>
        <source>Side bets: %1</source>
        <translation>사이드 베팅: %1</translation>
    </message>
    <message>
        <source>%1 pays: %2</source>
        <translation>%1 배당: %2</translation>
    </message>
    <message>
        <source>Largest side bet: %1</source>
        <translation>최대 사이드 베팅: %1</translation>
    </message>
    <message>
        <source>Spanish</source>
        <translation>스패니시</translation>
    </message>
    <message>
        <source>Free Double</source>
        <translation>프리 더블</translation>
    </message>
    <message>
        <source>Swap</source>
        <translation>스왑</translation>
    </message>
    <message>
        <source>Double Exposure</source>
        <translation>더블 익스포저</translation>
    </message>
    <message>
        <source>London</source>
        <translation>런던</translation>
    </message>
    <message>
        <source>No tens, but 21 always wins and may pay a bonus</source>
        <translation>10 카드 없음, 대신 21은 항상 승리하고 보너스도 있음</translation>
    </message>
    <message>
        <source>The house pays for doubles and splits; 22 pushes</source>
        <translation>더블과 스플릿은 하우스 부담, 22는 푸시</translation>
    </message>
    <message>
        <source>Two hands, and you may swap their second cards</source>
        <translation>두 핸드, 두 번째 카드 스왑 가능</translation>
    </message>
    <message>
        <source>Both the dealer&apos;s cards are face up, but ties lose</source>
        <translation>딜러의 두 장 모두 공개, 대신 동점은 패배</translation>
    </message>
    <message>
        <source>No hole card, and side bets on pairs and poker hands</source>
        <translation>홀 카드 없음, 페어와 포커 사이드 베팅</translation>
    </message>
    <message>
        <source>Bets %L1 and up</source>
        <translation>베팅 %L1 이상</translation>
    </message>
</context>
<context>
    <name>TagsText</name>
    <message>
        <source>A tag may be from -%1 to %1.</source>
        <translation>태그는 -%1부터 %1까지 쓸 수 있습니다.</translation>
    </message>
    <message>
        <source>The tags are all the same, so the count would tell you nothing.</source>
        <translation>태그가 모두 같아서 아무것도 알 수 없습니다.</translation>
    </message>
    <message>
        <source>The tags add up to %1 over a deck, and may come to no more than %2 either way. The last is for all sixteen tens.</source>
        <translation>한 덱의 태그 합이 %1입니다. 합의 절댓값은 %2 이하여야 합니다. 마지막 태그는 10점 카드 16장 모두에 적용됩니다.</translation>
    </message>
    <message>
        <source>The tags must count low cards above tens and aces, so that a high count is a good one.</source>
        <translation>카운트가 높을수록 유리하도록, 낮은 카드의 태그가 10점 카드와 에이스보다 커야 합니다.</translation>
    </message>
    <message>
        <source>The tag %1 is not a whole number or a half, such as -1 or 0.5.</source>
        <translation>태그는 -1이나 0.5처럼 정수 또는 0.5 단위여야 합니다(입력값: %1).</translation>
    </message>
    <message>
        <source>%1 is given two different tags.</source>
        <translation>%1에 서로 다른 태그가 두 개 지정되었습니다.</translation>
    </message>
    <message>
        <source>These tags are read from A to T, as %1. Read from 2 to A they would be %2; if you mean that, give its name.</source>
        <translation>이 태그는 A부터 T 순서로 읽습니다(%1). 2부터 A 순서로 읽으면 %2입니다. 그쪽을 뜻했다면 이름을 쓰세요.</translation>
    </message>
    <message>
        <source>These tags are read from 2 to A, as %1. Read from A to T they would be %2; if you mean that, give its name.</source>
        <translation>이 태그는 2부터 A 순서로 읽습니다(%1). A부터 T 순서로 읽으면 %2입니다. 그쪽을 뜻했다면 이름을 쓰세요.</translation>
    </message>
    <message>
        <source>%1 is no counting system. Give one of %2; ten tags, for A, 2 to 9 and T; or tags with their ranks, as in %3.</source>
        <translation>없는 카운팅 시스템입니다: %1. %2 중 하나, A, 2~9, T 순서의 태그 10개, 또는 %3처럼 랭크를 붙인 태그를 쓰세요.</translation>
    </message>
    <message>
        <source>%1 is no counting system. Give one of %2; ten tags, for 2 to 9, T and A; or tags with their ranks, as in %3.</source>
        <translation>없는 카운팅 시스템입니다: %1. %2 중 하나, 2~9, T, A 순서의 태그 10개, 또는 %3처럼 랭크를 붙인 태그를 쓰세요.</translation>
    </message>
    <message>
        <source>Only Red 7 tells the sevens by their colour, and these are not its tags.</source>
        <translation>7을 색으로 구분하는 것은 Red 7뿐인데, 이 태그는 Red 7의 태그가 아닙니다.</translation>
    </message>
</context>
<context>
    <name>TermNeighbours</name>
    <message>
        <source>%1 could mean with %2 or without it. Put a comma between the rules, and &quot;no&quot; before each one that the table lacks.</source>
        <translation>%1 표기는 %2 규칙이 있다는 뜻인지 없다는 뜻인지 알 수 없습니다. 규칙 사이에 쉼표를 넣고, 테이블에 없는 규칙마다 앞에 &quot;no&quot;를 쓰세요.</translation>
    </message>
    <message>
        <source>%1 could be the payout of %2 or of a blackjack. Only a blackjack&apos;s can be changed, as in %3.</source>
        <translation>%1 표기가 %2의 배당인지 블랙잭의 배당인지 알 수 없습니다. 블랙잭 배당만 %3처럼 바꿀 수 있습니다.</translation>
    </message>
</context>
<context>
    <name>TerminalOutput</name>
    <message>
        <source>The cut card is out: this is the last round of the shoe.</source>
        <translation>컷 카드가 나왔습니다. 이번이 이 슈의 마지막 라운드입니다.</translation>
    </message>
    <message>
        <source>The shoe ran out, so the dealer shuffled and went on.</source>
        <translation>슈의 카드가 떨어져 딜러가 셔플한 뒤 계속했습니다.</translation>
    </message>
    <message>
        <source>The dealer shuffles for the next round.</source>
        <translation>딜러가 다음 라운드를 위해 셔플합니다.</translation>
    </message>
    <message>
        <source>Type &quot;help&quot; for the commands, or &quot;quit&quot; to leave.</source>
        <translation>명령 목록은 &quot;help&quot;, 종료는 &quot;quit&quot;입니다.</translation>
    </message>
    <message>
        <source>One bet for each seat, or 0 to sit out. With none, the last bets repeat.</source>
        <translation>자리마다 베팅 하나씩, 0이면 쉽니다. 생략하면 직전과 같이 겁니다.</translation>
    </message>
    <message>
        <source>Take a card.</source>
        <translation>카드를 한 장 받습니다.</translation>
    </message>
    <message>
        <source>Keep your cards.</source>
        <translation>카드를 더 받지 않습니다.</translation>
    </message>
    <message>
        <source>Double the bet, and take exactly one card.</source>
        <translation>베팅을 두 배로 올리고 딱 한 장만 받습니다.</translation>
    </message>
    <message>
        <source>Play a pair as two hands.</source>
        <translation>페어를 두 핸드로 나눕니다.</translation>
    </message>
    <message>
        <source>Give up, for half the bet.</source>
        <translation>베팅의 절반을 내고 포기합니다.</translation>
    </message>
    <message>
        <source>Take insurance, or even money.</source>
        <translation>인슈어런스를 걸거나 이븐 머니를 받습니다.</translation>
    </message>
    <message>
        <source>Refuse it.</source>
        <translation>거절합니다.</translation>
    </message>
    <message>
        <source>Start a new game at this table.</source>
        <translation>이 테이블에서 새 게임을 시작합니다.</translation>
    </message>
    <message>
        <source>Leave.</source>
        <translation>종료합니다.</translation>
    </message>
    <message>
        <source>&quot;holecard-cli rules&quot; explains how to play.</source>
        <translation>게임 방법은 &quot;holecard-cli rules&quot;로 볼 수 있습니다.</translation>
    </message>
    <message>
        <source>Thanks for playing.</source>
        <translation>플레이해 주셔서 감사합니다.</translation>
    </message>
    <message>
        <source>&quot;new&quot; starts a new game</source>
        <translation>새 게임은 &quot;new&quot; 입력</translation>
    </message>
    <message>
        <source>Type a bet</source>
        <translation>베팅 입력</translation>
    </message>
    <message>
        <source>Type a bet, or &quot;deal&quot; to bet %1</source>
        <translation>베팅 입력(&quot;deal&quot; 입력 시 %1 베팅)</translation>
    </message>
    <message>
        <source>Type &quot;deal&quot;</source>
        <translation>&quot;deal&quot; 입력</translation>
    </message>
    <message>
        <source>Round %1 of %2</source>
        <translation>라운드 %1/%2</translation>
    </message>
    <message>
        <source>This game has no score: only the first try at today or a past day has one.</source>
        <translation>이 게임은 점수가 없습니다. 오늘까지의 날짜에 대한 첫 도전만 점수를 받습니다.</translation>
    </message>
    <message>
        <source>Your chips: %1. The coach&apos;s, from the same cards: %2.</source>
        <translation>내 칩: %1. 같은 카드로 플레이한 코치의 칩: %2.</translation>
    </message>
    <message>
        <source>Exchange the second cards of your two hands.</source>
        <translation>두 핸드의 두 번째 카드를 맞바꿉니다.</translation>
    </message>
    <message>
        <source>Leave them as they are.</source>
        <translation>그대로 둡니다.</translation>
    </message>
    <message>
        <source>A side bet for each seat, 0 for none. It stays down.</source>
        <translation>자리마다 사이드 베팅 하나씩, 0이면 걸지 않습니다. 계속 유지됩니다.</translation>
    </message>
</context>
<context>
    <name>TextFile</name>
    <message>
        <source>%1 is a folder, not a file.</source>
        <translation>파일이 아니라 폴더입니다: %1</translation>
    </message>
    <message>
        <source>Cannot read %1: %2.</source>
        <translation>%1 파일을 읽을 수 없습니다: %2.</translation>
    </message>
    <message>
        <source>%1 is too large. The limit is %2.</source>
        <translation>%1 파일이 너무 큽니다. 최대 %2입니다.</translation>
    </message>
</context>
<context>
    <name>TypedFields</name>
    <message>
        <source>%1 is not a whole number from %2 to %3.</source>
        <translation>%2~%3 범위의 정수가 아닙니다: %1.</translation>
    </message>
</context>
<context>
    <name>Usage</name>
    <message>
        <source>Show this help.</source>
        <translation>이 도움말을 표시합니다.</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>버전을 표시합니다.</translation>
    </message>
    <message>
        <source>There is no option %1.</source>
        <translation>%1 옵션은 없습니다.</translation>
    </message>
    <message>
        <source>%1 The options are %2.</source>
        <translation>%1 쓸 수 있는 옵션은 %2입니다.</translation>
    </message>
    <message>
        <source>Usage: %1 [options]</source>
        <translation>사용법: %1 [옵션]</translation>
    </message>
    <message>
        <source>%1 is not an option. The options are %2. A value with spaces needs quotes.</source>
        <translation>옵션이 아닙니다: %1. 쓸 수 있는 옵션은 %2입니다. 공백이 있는 값은 따옴표로 감싸세요.</translation>
    </message>
    <message>
        <source>--%1 can be given only once.</source>
        <translation>--%1 옵션은 한 번만 쓸 수 있습니다.</translation>
    </message>
    <message>
        <source>Answer with one line of JSON.</source>
        <translation>결과를 JSON 한 줄로 출력합니다.</translation>
    </message>
    <message>
        <source>Cannot write to standard output.</source>
        <translation>표준 출력에 쓸 수 없습니다.</translation>
    </message>
    <message>
        <source>Warning: %1</source>
        <translation>경고: %1</translation>
    </message>
</context>
<context>
    <name>holecard::ActionBar</name>
    <message>
        <source>Play Again</source>
        <translation>다시 하기</translation>
    </message>
    <message>
        <source>Yes, take %1</source>
        <translation>예, %1 받기</translation>
    </message>
    <message>
        <source>Yes, insure for %1</source>
        <translation>예, %1 걸기</translation>
    </message>
    <message>
        <source>No, play it out</source>
        <translation>아니요, 승부</translation>
    </message>
    <message>
        <source>No insurance</source>
        <translation>아니요</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>힌트</translation>
    </message>
    <message>
        <source>Start again, with the chips that everyone sat down with.</source>
        <translation>모두 처음 앉을 때의 칩으로 다시 시작합니다.</translation>
    </message>
    <message>
        <source>Ask the coach for the best play.</source>
        <translation>코치에게 최선의 플레이를 물어봅니다.</translation>
    </message>
    <message>
        <source>Place Bet</source>
        <translation>베팅 확정</translation>
    </message>
    <message>
        <source>The cards are dealt once everyone has placed a bet.</source>
        <translation>모두 베팅을 확정하면 카드를 나눕니다.</translation>
    </message>
</context>
<context>
    <name>holecard::BackupFeature</name>
    <message>
        <source>&amp;Back Up…</source>
        <translation>백업(&amp;B)…</translation>
    </message>
    <message>
        <source>&amp;Restore…</source>
        <translation>복원(&amp;R)…</translation>
    </message>
</context>
<context>
    <name>holecard::BackupSheet</name>
    <message>
        <source>Back Up</source>
        <translation>백업</translation>
    </message>
    <message>
        <source>A backup is one file with the game in play, everyone&apos;s chips, the history and the settings.</source>
        <translation>백업은 진행 중인 게임, 모두의 칩, 기록, 설정을 담은 파일 하나입니다.</translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation>다른 이름으로 저장…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>닫기</translation>
    </message>
    <message>
        <source>Holecard backups (*.sqlite);;All files (*)</source>
        <translation>Holecard 백업 (*.sqlite);;모든 파일 (*)</translation>
    </message>
</context>
<context>
    <name>holecard::BadgeCase</name>
    <message>
        <source>%1, earned. %2</source>
        <translation>%1, 획득함. %2</translation>
    </message>
    <message>
        <source>%1, not yet earned. %2</source>
        <translation>%1, 아직 획득하지 못함. %2</translation>
    </message>
    <message>
        <source>Badges: %1 of %2</source>
        <translation>배지: %1 / %2</translation>
    </message>
</context>
<context>
    <name>holecard::BarButton</name>
    <message>
        <source>Key: %1</source>
        <translation>단축키: %1</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>%1 추가</translation>
    </message>
</context>
<context>
    <name>holecard::BasicCardScreen</name>
    <message>
        <source>Print it, cut it out and fold it in three. It is for six decks, and is nearly right at any table that pays 3 to 2.</source>
        <translation>인쇄해서 오린 뒤 3단으로 접으세요. 6덱용이지만 배당이 3:2인 테이블이면 어디서나 거의 맞습니다.</translation>
    </message>
    <message>
        <source>Basic strategy: %1</source>
        <translation>기본 전략: %1</translation>
    </message>
    <message>
        <source>Never take insurance. Where you may, surrender 16 (but not 8,8) against 9, 10 or A, and 15 against 10.</source>
        <translation>인슈어런스는 항상 거절하세요. 서렌더가 되면 16(8,8 제외)은 9, 10, A 상대로, 15는 10 상대로 서렌더하세요.</translation>
    </message>
</context>
<context>
    <name>holecard::BetField</name>
    <message>
        <source>Bet</source>
        <translation>베팅</translation>
    </message>
    <message>
        <source>Type a bet: %1</source>
        <translation>직접 입력: %1</translation>
    </message>
</context>
<context>
    <name>holecard::BetPanel</name>
    <message>
        <source>Undo</source>
        <translation>무르기</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>지우기</translation>
    </message>
    <message>
        <source>×2</source>
        <translation>×2</translation>
    </message>
    <message>
        <source>Double the bet</source>
        <translation>베팅 두 배로</translation>
    </message>
    <message>
        <source>Take back the last change to the bet.</source>
        <translation>마지막 베팅 변경을 되돌립니다.</translation>
    </message>
    <message>
        <source>Take the whole bet off the circle.</source>
        <translation>원에 놓인 베팅을 모두 거둡니다.</translation>
    </message>
    <message>
        <source>Bet twice as much.</source>
        <translation>베팅을 두 배로 올립니다.</translation>
    </message>
    <message>
        <source>Add %1 to the bet.</source>
        <translation>베팅에 %1만큼 더합니다.</translation>
    </message>
    <message>
        <source>Type the bet, and press Return.</source>
        <translation>베팅을 입력하고 Enter를 누르세요.</translation>
    </message>
    <message>
        <source>Side bet %1.</source>
        <translation>사이드 베팅 %1.</translation>
    </message>
</context>
<context>
    <name>holecard::BoardView</name>
    <message>
        <source>Board</source>
        <translation>게임판</translation>
    </message>
    <message>
        <source>X</source>
        <translation>X</translation>
    </message>
    <message>
        <source>O</source>
        <translation>O</translation>
    </message>
    <message>
        <source>Cell %1: %2</source>
        <translation>%1번 칸: %2</translation>
    </message>
    <message>
        <source>free</source>
        <translation>비어 있음</translation>
    </message>
</context>
<context>
    <name>holecard::Calendar</name>
    <message>
        <source>The month before</source>
        <translation>이전 달</translation>
    </message>
    <message>
        <source>The month after</source>
        <translation>다음 달</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>a month, and its year</comment>
        <translation>%2년 %1</translation>
    </message>
    <message>
        <source>Score: %1 of %2</source>
        <translation>점수: %1 / %2</translation>
    </message>
</context>
<context>
    <name>holecard::ChartPanel</name>
    <message>
        <source>Enlarge</source>
        <translation>확대</translation>
    </message>
</context>
<context>
    <name>holecard::ChartScreen</name>
    <message>
        <source>basic-strategy</source>
        <translation>기본-전략</translation>
    </message>
</context>
<context>
    <name>holecard::ChartView</name>
    <message>
        <source>Strategy chart</source>
        <translation>전략표</translation>
    </message>
    <message>
        <source>My Index Plays</source>
        <translation>내 인덱스 플레이</translation>
    </message>
    <message>
        <source>Basic Strategy</source>
        <translation>기본 전략</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>a hand, and what to do</comment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Part of the chart</source>
        <translation>전략표 부분</translation>
    </message>
</context>
<context>
    <name>holecard::CoachFeature</name>
    <message>
        <source>Strategy &amp;Chart</source>
        <translation>전략표(&amp;C)</translation>
    </message>
    <message>
        <source>Grade against</source>
        <translation>채점 기준</translation>
    </message>
    <message>
        <source>Live &amp;Odds</source>
        <translation>실시간 확률(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Explain My Mistakes</source>
        <translation>실수 해설(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Warn Before a Mistake</source>
        <translation>실수하기 전에 경고(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Basic Strategy</source>
        <translation>기본 전략(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Perfect Play for the Cards Left</source>
        <translation>남은 카드에 따른 최적 플레이(&amp;P)</translation>
    </message>
    <message>
        <source>My &amp;Index Plays</source>
        <translation>내 인덱스 플레이(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Large Chart</source>
        <translation>큰 전략표(&amp;L)</translation>
    </message>
</context>
<context>
    <name>holecard::ContestScreen</name>
    <message>
        <source>The bet is always %1. Deal when you are ready.</source>
        <translation>베팅은 항상 %1입니다. 준비되면 딜하세요.</translation>
    </message>
    <message>
        <source>Round %1 of %2</source>
        <translation>라운드 %1/%2</translation>
    </message>
    <message>
        <source>See the Result</source>
        <translation>결과 보기</translation>
    </message>
    <message>
        <source>Last round</source>
        <translation>마지막 라운드</translation>
    </message>
</context>
<context>
    <name>holecard::ContestsFeature</name>
    <message>
        <source>&amp;Daily Shoe</source>
        <translation>데일리 슈(&amp;D)</translation>
    </message>
    <message>
        <source>T&amp;our</source>
        <translation>투어(&amp;O)</translation>
    </message>
    <message>
        <source>Tournament</source>
        <translation>토너먼트</translation>
    </message>
    <message>
        <source>Whoever has the white button bets first. The player with the most chips wins.</source>
        <translation>베팅은 버튼부터 차례로 하고, 칩이 가장 많은 사람이 이깁니다.</translation>
    </message>
    <message>
        <source>Play Again</source>
        <translation>다시 하기</translation>
    </message>
    <message>
        <source>Play It Again, Unscored</source>
        <translation>점수 없이 다시 하기</translation>
    </message>
    <message>
        <source>Tour: %1</source>
        <translation>투어: %1</translation>
    </message>
    <message>
        <source>Next Stop</source>
        <translation>다음 스테이지</translation>
    </message>
    <message>
        <source>The player with the most chips wins.</source>
        <translation>칩이 가장 많은 사람이 이깁니다.</translation>
    </message>
</context>
<context>
    <name>holecard::CountQuestion</name>
    <message>
        <source>What Is the Count?</source>
        <translation>지금 카운트는?</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>선택 사항</translation>
    </message>
    <message>
        <source>Running count</source>
        <translation>러닝 카운트</translation>
    </message>
    <message>
        <source>True count</source>
        <translation>트루 카운트</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>건너뛰기</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>확인</translation>
    </message>
    <message>
        <source>Type a number, such as 3 or -2.</source>
        <translation>3이나 -2 같은 숫자를 입력하세요.</translation>
    </message>
    <message>
        <source>Right: the running count is %1.</source>
        <translation>정답입니다. 러닝 카운트는 %1입니다.</translation>
    </message>
    <message>
        <source>No: the running count is %1.</source>
        <translation>틀렸습니다. 러닝 카운트는 %1입니다.</translation>
    </message>
    <message>
        <source>Aces seen</source>
        <translation>나온 에이스</translation>
    </message>
    <message>
        <source>Aces seen: %1.</source>
        <translation>나온 에이스: %1장.</translation>
    </message>
    <message>
        <source>The running count is %1, but your true count is wrong.</source>
        <translation>러닝 카운트는 %1이(가) 맞지만 트루 카운트가 틀렸습니다.</translation>
    </message>
    <message>
        <source>The running count is %1, but your count of aces is wrong.</source>
        <translation>러닝 카운트는 %1이(가) 맞지만 에이스 수가 틀렸습니다.</translation>
    </message>
</context>
<context>
    <name>holecard::CountdownScreen</name>
    <message>
        <source>Count from 0 with %1: %2. Four cards are set aside.</source>
        <translation>%1 방식으로 0부터 세세요(%2). 카드 4장은 빼 둡니다.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>시작</translation>
    </message>
    <message>
        <source>Cards left: %1</source>
        <translation>남은 카드: %1</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>다음</translation>
    </message>
    <message>
        <source>What is the running count?</source>
        <translation>러닝 카운트는 얼마일까요?</translation>
    </message>
    <message>
        <source>Right: %1, in %2 seconds.</source>
        <translation>정답입니다. 카운트는 %1, 기록은 %2초입니다.</translation>
    </message>
    <message>
        <source>No: it is %1. That took %2 seconds.</source>
        <translation>틀렸습니다. 카운트는 %1, 기록은 %2초입니다.</translation>
    </message>
    <message>
        <source>These were set aside.</source>
        <translation>빼 둔 카드는 다음과 같습니다.</translation>
    </message>
    <message>
        <source>Again</source>
        <translation>다시</translation>
    </message>
    <message>
        <source>Decks: %1</source>
        <translation>%1덱</translation>
    </message>
    <message>
        <source>Cards at a time: %1</source>
        <translation>한 번에 %1장</translation>
    </message>
    <message>
        <source>At my own pace</source>
        <translation>직접 넘기기</translation>
    </message>
    <message>
        <source>Flashes of %1 s</source>
        <translation>%1초씩 표시</translation>
    </message>
    <message>
        <source>Decks</source>
        <translation>덱 수</translation>
    </message>
    <message>
        <source>Cards at a time</source>
        <translation>한 번에 넘길 장수</translation>
    </message>
    <message>
        <source>Pace</source>
        <translation>속도</translation>
    </message>
    <message>
        <source>Count the aces too.</source>
        <translation>에이스 장수도 세세요.</translation>
    </message>
    <message>
        <source>Space turns the first cards, and starts the clock.</source>
        <translation>Space 키를 누르면 첫 카드를 넘기고 시간을 재기 시작합니다.</translation>
    </message>
    <message>
        <source>How many aces were there?</source>
        <translation>에이스는 몇 장이었을까요?</translation>
    </message>
    <message>
        <source>Aces: %1, and you said %2.</source>
        <translation>에이스는 %1장, 내 답은 %2장입니다.</translation>
    </message>
</context>
<context>
    <name>holecard::CounterCardScreen</name>
    <message>
        <source>Your tags, bets and index plays for this table. Print it, cut it out and fold it in three.</source>
        <translation>이 테이블에서 쓸 태그, 베팅, 인덱스 플레이입니다. 인쇄해서 오린 뒤 3단으로 접으세요.</translation>
    </message>
    <message>
        <source>Bets (%1): %2</source>
        <translation>베팅(%1): %2</translation>
    </message>
    <message>
        <source>Count %1.</source>
        <translation>태그: %1.</translation>
    </message>
</context>
<context>
    <name>holecard::CountingSheet</name>
    <message>
        <source>Counting System</source>
        <translation>카운팅 시스템</translation>
    </message>
    <message>
        <source>System</source>
        <translation>시스템</translation>
    </message>
    <message>
        <source>In one line</source>
        <translation>한 줄로 입력</translation>
    </message>
    <message>
        <source>Exactly</source>
        <translation>정확하게</translation>
    </message>
    <message>
        <source>To a whole deck</source>
        <translation>1덱 단위</translation>
    </message>
    <message>
        <source>To a half deck</source>
        <translation>1/2덱 단위</translation>
    </message>
    <message>
        <source>To a quarter deck</source>
        <translation>1/4덱 단위</translation>
    </message>
    <message>
        <source>Floored: −1.5 is −2, and 1.5 is 1</source>
        <translation>내림: −1.5 → −2, 1.5 → 1</translation>
    </message>
    <message>
        <source>Truncated: −1.5 is −1, and 1.5 is 1</source>
        <translation>소수점 버림: −1.5 → −1, 1.5 → 1</translation>
    </message>
    <message>
        <source>Rounded: −1.5 is −2, and 1.5 is 2</source>
        <translation>반올림: −1.5 → −2, 1.5 → 2</translation>
    </message>
    <message>
        <source>Estimate decks left</source>
        <translation>남은 덱 어림</translation>
    </message>
    <message>
        <source>The true count is</source>
        <translation>트루 카운트 계산</translation>
    </message>
    <message>
        <source>Tag of %1</source>
        <translation>%1의 태그</translation>
    </message>
    <message>
        <source>%1 needs a number, such as -1 or 0.5.</source>
        <translation>%1에는 -1이나 0.5 같은 숫자를 입력하세요.</translation>
    </message>
    <message>
        <source>Working them out…</source>
        <translation>계산하는 중…</translation>
    </message>
    <message>
        <source>Effect of removal: %1</source>
        <translation>제거 효과: %1</translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>태그</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>방식</translation>
    </message>
    <message>
        <source>The system&apos;s own</source>
        <translation>시스템 기본값</translation>
    </message>
    <message>
        <source>Starting count</source>
        <translation>시작 카운트</translation>
    </message>
    <message>
        <source>Unbalanced systems use</source>
        <translation>불균형 태그의 기준</translation>
    </message>
    <message>
        <source>The running count</source>
        <translation>러닝 카운트</translation>
    </message>
    <message>
        <source>A true count</source>
        <translation>트루 카운트</translation>
    </message>
    <message>
        <source>Aces</source>
        <translation>에이스</translation>
    </message>
    <message>
        <source>Only by their tag</source>
        <translation>태그로만</translation>
    </message>
    <message>
        <source>Also in a side count, for bets</source>
        <translation>베팅용 사이드 카운트도</translation>
    </message>
    <message>
        <source>Add each card&apos;s tag as you see it. That is the running count.</source>
        <translation>보이는 카드마다 태그를 더합니다. 이것이 러닝 카운트입니다.</translation>
    </message>
    <message>
        <source>A red seven counts +1, and a black one 0.</source>
        <translation>빨간 7은 +1, 검은 7은 0입니다.</translation>
    </message>
</context>
<context>
    <name>holecard::CourseScreen</name>
    <message>
        <source>Lesson %1: done</source>
        <translation>레슨 %1: 완료</translation>
    </message>
    <message>
        <source>Lesson %1</source>
        <translation>레슨 %1</translation>
    </message>
    <message>
        <source>To pass: %1 of %2</source>
        <translation>합격선: %1 / %2</translation>
    </message>
    <message>
        <source>Passed with %1 of %2</source>
        <translation>합격: %1 / %2</translation>
    </message>
    <message>
        <source>Your best: %1 of %2</source>
        <translation>최고 기록: %1 / %2</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>배우기</translation>
    </message>
    <message>
        <source>Pocket Card</source>
        <translation>포켓 카드</translation>
    </message>
    <message>
        <source>The chart, small enough to take along</source>
        <translation>들고 다니는 작은 전략표</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>다음</translation>
    </message>
    <message>
        <source>About half an hour, from your first card to counting</source>
        <translation>약 30분, 첫 카드부터 카운팅까지</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>클래식</translation>
    </message>
    <message>
        <source>More Games</source>
        <translation>다른 게임</translation>
    </message>
    <message>
        <source>What is different in each game</source>
        <translation>게임마다 다른 점</translation>
    </message>
</context>
<context>
    <name>holecard::DailyScreen</name>
    <message>
        <source>Daily Shoe</source>
        <translation>데일리 슈</translation>
    </message>
    <message>
        <source>See the Result</source>
        <translation>결과 보기</translation>
    </message>
    <message>
        <source>Twenty rounds, with the same cards for everyone</source>
        <translation>모두가 같은 카드로 하는 20라운드</translation>
    </message>
    <message>
        <source>You played %1 of the %2 rounds without a mistake.</source>
        <translation>%2라운드 중 %1라운드를 실수 없이 플레이했습니다.</translation>
    </message>
    <message>
        <source>The score is for your decisions, and your first try counts.</source>
        <translation>점수는 선택으로 매기고, 첫 도전만 기록됩니다.</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>플레이</translation>
    </message>
    <message>
        <source>Rounds played so far: %1 of %2.</source>
        <translation>지금까지 플레이한 라운드: %1 / %2.</translation>
    </message>
    <message>
        <source>Go On</source>
        <translation>이어 하기</translation>
    </message>
</context>
<context>
    <name>holecard::Dock</name>
    <message>
        <source>Chart</source>
        <translation>전략표</translation>
    </message>
    <message>
        <source>Odds</source>
        <translation>확률</translation>
    </message>
</context>
<context>
    <name>holecard::DrillScreen</name>
    <message>
        <source>Hard Hands</source>
        <translation>하드 핸드</translation>
    </message>
    <message>
        <source>Soft Hands</source>
        <translation>소프트 핸드</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>페어</translation>
    </message>
    <message>
        <source>Count a Deck Down</source>
        <translation>덱 카운트다운</translation>
    </message>
    <message>
        <source>Estimate the Decks</source>
        <translation>남은 덱 어림하기</translation>
    </message>
    <message>
        <source>Index Plays</source>
        <translation>인덱스 플레이</translation>
    </message>
    <message>
        <source>My Progress</source>
        <translation>내 훈련 기록</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>확인</translation>
    </message>
    <message>
        <source>Type a number, such as 3, -2 or 1.5.</source>
        <translation>3, -2, 1.5 같은 숫자를 입력하세요.</translation>
    </message>
    <message>
        <source>This set: %1 right of %2, and %3 to go.</source>
        <translation>이번 세트: %2문제 중 %1개 정답, %3문제 남음.</translation>
    </message>
    <message>
        <source>Last time: %1 of %2, in %3 s.</source>
        <translation>지난번: %2문제 중 %1개 정답, %3초.</translation>
    </message>
    <message>
        <source>You know these. You are ready for the next drill.</source>
        <translation>잘 익혔습니다. 다음 훈련으로 넘어가도 좋습니다.</translation>
    </message>
    <message>
        <source>The ones that you missed will come back in the next set.</source>
        <translation>틀린 문제는 다음 세트에 다시 나옵니다.</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>정답</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>Seconds for each</source>
        <translation>문제당 시간(초)</translation>
    </message>
    <message>
        <source>Your best</source>
        <translation>최고 기록</translation>
    </message>
    <message>
        <source>Another Set</source>
        <translation>한 세트 더</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>다음: %1</translation>
    </message>
</context>
<context>
    <name>holecard::EdgeLabel</name>
    <message>
        <source>What the best play loses on average off a fresh shoe, as a share of the opening bet.</source>
        <translation>새 슈에서 최선으로 플레이할 때의 평균 손실을 처음 베팅에 대한 비율로 나타낸 값입니다.</translation>
    </message>
</context>
<context>
    <name>holecard::FairnessPage</name>
    <message>
        <source>Came up</source>
        <translation>실제</translation>
    </message>
    <message>
        <source>Chance predicts</source>
        <translation>확률상 예상</translation>
    </message>
    <message>
        <source>Normal range</source>
        <translation>정상 범위</translation>
    </message>
    <message>
        <source>Aces</source>
        <translation>A</translation>
    </message>
    <message>
        <source>Twos</source>
        <translation>2</translation>
    </message>
    <message>
        <source>Threes</source>
        <translation>3</translation>
    </message>
    <message>
        <source>Fours</source>
        <translation>4</translation>
    </message>
    <message>
        <source>Fives</source>
        <translation>5</translation>
    </message>
    <message>
        <source>Sixes</source>
        <translation>6</translation>
    </message>
    <message>
        <source>Sevens</source>
        <translation>7</translation>
    </message>
    <message>
        <source>Eights</source>
        <translation>8</translation>
    </message>
    <message>
        <source>Nines</source>
        <translation>9</translation>
    </message>
    <message>
        <source>Tens</source>
        <translation>10</translation>
    </message>
    <message>
        <source>Jacks</source>
        <translation>J</translation>
    </message>
    <message>
        <source>Queens</source>
        <translation>Q</translation>
    </message>
    <message>
        <source>Kings</source>
        <translation>K</translation>
    </message>
    <message>
        <source>Player blackjacks</source>
        <translation>플레이어 블랙잭</translation>
    </message>
    <message>
        <source>Dealer busts</source>
        <translation>딜러 버스트</translation>
    </message>
    <message>
        <source>normal</source>
        <translation>정상</translation>
    </message>
    <message>
        <source>Cards dealt: %L1. Counts in their normal range: %2 of %3. Fair cards put a count outside it about one time in twenty, so one or two often are. Chance is worked out card by card, from what was left in the shoe.</source>
        <translation>나온 카드는 %L1장이고, %3개 항목 중 %2개가 정상 범위입니다. 공정한 카드라도 스무 번에 한 번꼴로 범위를 벗어나므로 한두 항목이 벗어나는 일은 흔합니다. 확률은 슈에 남아 있던 카드를 바탕으로 한 장마다 계산합니다.</translation>
    </message>
    <message>
        <source>%L1 to %L2</source>
        <translation>%L1~%L2</translation>
    </message>
    <message>
        <source>outside the normal range</source>
        <translation>정상 범위 밖</translation>
    </message>
</context>
<context>
    <name>holecard::FeltReader</name>
    <message>
        <source>The dealer has no blackjack, and takes the insurance.</source>
        <translation>딜러가 블랙잭이 아니므로 인슈어런스를 가져갑니다.</translation>
    </message>
</context>
<context>
    <name>holecard::FeltView</name>
    <message>
        <source>Table</source>
        <translation>테이블</translation>
    </message>
</context>
<context>
    <name>holecard::FriendsSheet</name>
    <message>
        <source>Play with Friends</source>
        <translation>친구와 플레이</translation>
    </message>
    <message>
        <source>Tournament</source>
        <translation>토너먼트</translation>
    </message>
    <message>
        <source>Open Game</source>
        <translation>자유 게임</translation>
    </message>
    <message>
        <source>Party Match</source>
        <translation>파티 매치</translation>
    </message>
    <message>
        <source>Equal chips</source>
        <translation>같은 칩으로</translation>
    </message>
    <message>
        <source>Rounds: %1</source>
        <translation>%1라운드</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>라운드 수</translation>
    </message>
    <message>
        <source>Go On with the Tournament</source>
        <translation>토너먼트 이어 하기</translation>
    </message>
    <message>
        <source>A tournament needs two players or more, and one of them must be a person.</source>
        <translation>토너먼트에는 플레이어가 둘 이상 필요하고, 그중 하나는 사람이어야 합니다.</translation>
    </message>
    <message>
        <source>Equal chips and a set number of rounds, and the most chips wins. Your own chips are not at stake.</source>
        <translation>같은 칩으로 정해진 라운드를 겨뤄 칩이 가장 많은 사람이 이깁니다. 내 칩은 걸지 않습니다.</translation>
    </message>
    <message>
        <source>Everyone plays with their own chips, for as long as they like.</source>
        <translation>각자 자기 칩으로 원하는 만큼 플레이합니다.</translation>
    </message>
    <message>
        <source>Play until the dealer&apos;s bank breaks or you do, and the largest gain wins.</source>
        <translation>딜러의 뱅크나 플레이어가 파산할 때까지 하고, 수익이 가장 큰 사람이 이깁니다.</translation>
    </message>
    <message>
        <source>A new tournament takes the place of the unfinished one.</source>
        <translation>새 토너먼트를 시작하면 끝내지 않은 토너먼트는 사라집니다.</translation>
    </message>
</context>
<context>
    <name>holecard::HandDrillScreen</name>
    <message>
        <source>You have no index plays at this table. Choose them under Train.</source>
        <translation>이 테이블에서 쓰는 인덱스 플레이가 없습니다. 훈련 화면에서 고르세요.</translation>
    </message>
    <message>
        <source>This table&apos;s rules have no such hands.</source>
        <translation>이 테이블의 규칙에는 그런 핸드가 없습니다.</translation>
    </message>
    <message>
        <source>%1 %2. What is your play?</source>
        <translation>%1 %2. 어떻게 할까요?</translation>
    </message>
    <message>
        <source>What does basic strategy say?</source>
        <translation>기본 전략으로는 어떻게 할까요?</translation>
    </message>
    <message>
        <source>Your last answer was right.</source>
        <translation>방금 답은 정답입니다.</translation>
    </message>
    <message>
        <source>This one will come back.</source>
        <translation>이 문제는 다시 나옵니다.</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>다음</translation>
    </message>
</context>
<context>
    <name>holecard::HelpFeature</name>
    <message>
        <source>&amp;How to Play</source>
        <translation>게임 방법(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;About Holecard</source>
        <translation>Holecard 정보(&amp;A)</translation>
    </message>
    <message>
        <source>About Holecard</source>
        <translation>Holecard 정보</translation>
    </message>
</context>
<context>
    <name>holecard::HelpScreen</name>
    <message>
        <source>How to Play</source>
        <translation>게임 방법</translation>
    </message>
    <message>
        <source>This game</source>
        <translation>이번 게임</translation>
    </message>
</context>
<context>
    <name>holecard::HistoryFeature</name>
    <message>
        <source>Past &amp;Rounds</source>
        <translation>지난 라운드(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Statistics</source>
        <translation>통계(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Why Did I Lose?</source>
        <translation>왜 잃었을까?(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Mistakes</source>
        <translation>실수(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Is It Rigged?</source>
        <translation>조작일까?(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Finished Shoes</source>
        <translation>끝난 슈(&amp;F)</translation>
    </message>
</context>
<context>
    <name>holecard::HistoryScreen</name>
    <message>
        <source>Exporting the history…</source>
        <translation>기록을 내보내는 중…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>취소</translation>
    </message>
    <message>
        <source>History</source>
        <translation>기록</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>라운드</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>통계</translation>
    </message>
    <message>
        <source>Why Did I Lose?</source>
        <translation>왜 잃었을까?</translation>
    </message>
    <message>
        <source>Mistakes</source>
        <translation>실수</translation>
    </message>
    <message>
        <source>Is It Rigged?</source>
        <translation>조작일까?</translation>
    </message>
    <message>
        <source>Shoes</source>
        <translation>슈</translation>
    </message>
    <message>
        <source>Export CSV…</source>
        <translation>CSV 내보내기…</translation>
    </message>
    <message>
        <source>Spreadsheets (*.csv)</source>
        <translation>스프레드시트 (*.csv)</translation>
    </message>
    <message>
        <source>holecard-history</source>
        <translation>holecard-기록</translation>
    </message>
</context>
<context>
    <name>holecard::HowToPlayPage</name>
    <message>
        <source>At the table</source>
        <translation>테이블 조작</translation>
    </message>
    <message>
        <source>Deal</source>
        <translation>딜</translation>
    </message>
    <message>
        <source>Space or Return deals the bet that is down.</source>
        <translation>Space나 Enter 키를 누르면 놓인 베팅으로 딜합니다.</translation>
    </message>
    <message>
        <source>Space or Return deals.</source>
        <translation>Space나 Enter 키를 누르면 딜합니다.</translation>
    </message>
    <message>
        <source>Chips</source>
        <translation>칩</translation>
    </message>
    <message>
        <source>Click a chip, or press its digit, to add it. %1 undoes, %2 clears, %3 doubles the bet and %4 lets you type one. With several seats, click a circle or press Left or Right to choose whose bet it is.</source>
        <translation>칩을 클릭하거나 해당 숫자 키를 눌러 베팅에 더합니다. %1 키는 무르기, %2 키는 지우기, %3 키는 베팅 두 배, %4 키는 직접 입력입니다. 자리가 여럿이면 원을 클릭하거나 왼쪽·오른쪽 화살표 키로 베팅할 자리를 고릅니다.</translation>
    </message>
    <message>
        <source>More seats</source>
        <translation>자리 추가</translation>
    </message>
    <message>
        <source>Click an empty circle beside yours to play it too, up to three. Clear its bet to give it up.</source>
        <translation>내 자리 옆의 빈 원을 클릭하면 세 자리까지 플레이할 수 있습니다. 베팅을 지우면 그 자리에서 빠집니다.</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>힌트</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>속도</translation>
    </message>
    <message>
        <source>A click or a key finishes an animation. The Game menu sets the speed.</source>
        <translation>클릭하거나 키를 누르면 애니메이션을 건너뜁니다. 속도는 게임 메뉴에서 정합니다.</translation>
    </message>
    <message>
        <source>Without sight</source>
        <translation>화면 낭독</translation>
    </message>
    <message>
        <source>A screen reader announces each card, turn and result. Tab goes through the buttons and then the hands, and %1 opens a log of all that was said.</source>
        <translation>스크린 리더가 카드, 차례, 결과를 하나하나 읽어 줍니다. Tab 키로 버튼과 핸드를 차례로 이동하고, %1 키로 지금까지 읽은 내용의 로그를 엽니다.</translation>
    </message>
    <message>
        <source>Hint, or %1, names the best play and says why. Chart and Odds open beside the felt, and the Coach menu adds a word on mistakes.</source>
        <translation>힌트 버튼이나 %1 키를 누르면 최선의 플레이와 그 이유를 알려 줍니다. 전략표와 확률은 테이블 옆에 열리고, 코치 메뉴에서 실수 해설을 켤 수 있습니다.</translation>
    </message>
    <message>
        <source>Lobby</source>
        <translation>로비</translation>
    </message>
    <message>
        <source>It has the other tables, the drills and your history. Escape goes back.</source>
        <translation>다른 테이블과 훈련, 내 기록이 있습니다. Esc 키를 누르면 돌아갑니다.</translation>
    </message>
    <message>
        <source>Side bets</source>
        <translation>사이드 베팅</translation>
    </message>
    <message>
        <source>Click a small circle, or press Up or Down, and then add chips to it. %1 lists them all.</source>
        <translation>작은 원을 클릭하거나 위·아래 화살표 키를 누른 뒤 칩을 올리세요. 전체 목록은 %1 키로 봅니다.</translation>
    </message>
</context>
<context>
    <name>holecard::IndexSheet</name>
    <message>
        <source>My Index Plays</source>
        <translation>내 인덱스 플레이</translation>
    </message>
    <message>
        <source>Hand</source>
        <translation>핸드</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>플레이</translation>
    </message>
    <message>
        <source>My index</source>
        <translation>내 인덱스</translation>
    </message>
    <message>
        <source>Calculated</source>
        <translation>계산값</translation>
    </message>
    <message>
        <source>An index is the count at which a play changes. These are worked out for this table, the most valuable first. Tick those that you use, and click a gold number to change it.</source>
        <translation>인덱스는 플레이가 바뀌는 카운트입니다. 아래 값은 이 테이블에 맞춰 계산했으며 가치가 높은 순입니다. 사용할 항목을 체크하고, 값을 바꾸려면 금색 숫자를 클릭하세요.</translation>
    </message>
    <message>
        <source>Keep only the most valuable</source>
        <translation>사용할 상위 항목 수</translation>
    </message>
    <message>
        <source>Drop My Changes</source>
        <translation>변경 초기화</translation>
    </message>
    <message>
        <source>Working them out…</source>
        <translation>계산하는 중…</translation>
    </message>
    <message>
        <source>No count changes a play at this table.</source>
        <translation>이 테이블에는 카운트에 따라 바뀌는 플레이가 없습니다.</translation>
    </message>
    <message>
        <source>%1 from</source>
        <translation>%1(이상)</translation>
    </message>
    <message>
        <source>%1 below</source>
        <translation>%1(미만)</translation>
    </message>
</context>
<context>
    <name>holecard::InputGuard</name>
    <message>
        <source>The game is over. Move the pointer away and back to play again.</source>
        <translation>게임이 끝났습니다. 다시 하려면 포인터를 치웠다가 다시 올리세요.</translation>
    </message>
    <message>
        <source>That hand is over. Move the pointer away and back to change the bet.</source>
        <translation>그 핸드는 끝났습니다. 베팅을 바꾸려면 포인터를 치웠다가 다시 올리세요.</translation>
    </message>
</context>
<context>
    <name>holecard::LabFeature</name>
    <message>
        <source>&amp;Simulator…</source>
        <translation>시뮬레이터(&amp;S)…</translation>
    </message>
    <message>
        <source>How I count</source>
        <translation>내 카운팅 방식</translation>
    </message>
    <message>
        <source>Counting S&amp;ystem…</source>
        <translation>카운팅 시스템(&amp;Y)…</translation>
    </message>
    <message>
        <source>My &amp;Index Plays…</source>
        <translation>내 인덱스 플레이(&amp;I)…</translation>
    </message>
    <message>
        <source>My Bet &amp;Ramp…</source>
        <translation>내 베팅 램프(&amp;R)…</translation>
    </message>
    <message>
        <source>My Poc&amp;ket Card…</source>
        <translation>내 포켓 카드(&amp;K)…</translation>
    </message>
</context>
<context>
    <name>holecard::LearnFeature</name>
    <message>
        <source>&amp;Learn</source>
        <translation>배우기(&amp;L)</translation>
    </message>
</context>
<context>
    <name>holecard::LeaveMatchSheet</name>
    <message>
        <source>Leave the Match?</source>
        <translation>매치에서 나갈까요?</translation>
    </message>
    <message>
        <source>Moving to another table drops this match without a winner. Everyone takes their chips along.</source>
        <translation>다른 테이블로 옮기면 이 매치는 승자 없이 끝납니다. 칩은 각자 그대로 가져갑니다.</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>퇴장</translation>
    </message>
    <message>
        <source>Stay</source>
        <translation>계속하기</translation>
    </message>
</context>
<context>
    <name>holecard::LessonScreen</name>
    <message>
        <source>All Lessons</source>
        <translation>전체 레슨</translation>
    </message>
    <message>
        <source>Try the Drill</source>
        <translation>훈련해 보기</translation>
    </message>
    <message>
        <source>Not quite.</source>
        <translation>아쉽네요.</translation>
    </message>
    <message>
        <source>Your last play was right.</source>
        <translation>방금 플레이는 정답입니다.</translation>
    </message>
    <message>
        <source>Hand %1 of %2</source>
        <translation>핸드 %1/%2</translation>
    </message>
    <message>
        <source>Lesson %1 of %2, step %3 of %4</source>
        <translation>레슨 %1/%2, 단계 %3/%4</translation>
    </message>
    <message>
        <source>Take the Test</source>
        <translation>테스트 보기</translation>
    </message>
    <message>
        <source>Next Lesson</source>
        <translation>다음 레슨</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>다시 시도</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>다음</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>You Passed</source>
        <translation>합격했습니다</translation>
    </message>
    <message>
        <source>Not Yet</source>
        <translation>아직이에요</translation>
    </message>
    <message>
        <source>Look over the rules that you missed, and take the test again when you like.</source>
        <translation>틀린 규칙을 살펴보고, 원할 때 다시 테스트를 보세요.</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>정답</translation>
    </message>
    <message>
        <source>To pass</source>
        <translation>합격선</translation>
    </message>
    <message>
        <source>Your best</source>
        <translation>최고 기록</translation>
    </message>
    <message>
        <source>Take It Again</source>
        <translation>다시 도전</translation>
    </message>
    <message>
        <source>Pocket Card</source>
        <translation>포켓 카드</translation>
    </message>
    <message>
        <source>That was the right play.</source>
        <translation>올바른 플레이였습니다.</translation>
    </message>
    <message>
        <source>You know the basic plays. The house still has the edge, so play only for the fun of it.</source>
        <translation>기본 플레이를 익혔습니다. 그래도 하우스가 유리하니 재미로만 즐기세요.</translation>
    </message>
</context>
<context>
    <name>holecard::LinePlot</name>
    <message>
        <source>%1: %2</source>
        <comment>a round, a set or an hour, and the values there</comment>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>holecard::LobbyFeature</name>
    <message>
        <source>&amp;Lobby</source>
        <translation>로비(&amp;L)</translation>
    </message>
</context>
<context>
    <name>holecard::LobbyScreen</name>
    <message>
        <source>Lobby</source>
        <translation>로비</translation>
    </message>
    <message>
        <source>You are here</source>
        <translation>현재 테이블</translation>
    </message>
    <message>
        <source>If you change tables, your hand stands and is settled.</source>
        <translation>다른 테이블로 옮기면 진행 중인 핸드는 스탠드하고 정산됩니다.</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>클래식</translation>
    </message>
    <message>
        <source>More Games</source>
        <translation>다른 게임</translation>
    </message>
</context>
<context>
    <name>holecard::LuckPage</name>
    <message>
        <source>Result</source>
        <translation>결과</translation>
    </message>
    <message>
        <source>won or lost in all</source>
        <translation>따고 잃은 총액</translation>
    </message>
    <message>
        <source>House edge</source>
        <translation>하우스 엣지</translation>
    </message>
    <message>
        <source>what the rules cost</source>
        <translation>규칙에 따른 몫</translation>
    </message>
    <message>
        <source>Mistakes</source>
        <translation>실수</translation>
    </message>
    <message>
        <source>cost of wrong plays</source>
        <translation>권장 플레이와의 차이</translation>
    </message>
    <message>
        <source>Luck</source>
        <translation>운</translation>
    </message>
    <message>
        <source>how the cards fell</source>
        <translation>카드가 나온 흐름</translation>
    </message>
    <message>
        <source>Each part after each round, in chips. Without betting, a bet counts as 1</source>
        <translation>라운드별 각 요인의 누계(칩 단위, 칩이 없으면 베팅 1 기준)</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>%1라운드</translation>
    </message>
    <message>
        <source>No round has been graded yet.</source>
        <translation>아직 채점한 라운드가 없습니다.</translation>
    </message>
    <message>
        <source>Rounds played: %L1.</source>
        <translation>%L1라운드를 플레이했습니다.</translation>
    </message>
    <message>
        <source>There is no loss to explain: the cards fell well.</source>
        <translation>설명할 손실이 없습니다. 카드 운이 좋았습니다.</translation>
    </message>
    <message>
        <source>There is no loss to explain: the odds were with the player.</source>
        <translation>설명할 손실이 없습니다. 확률이 플레이어에게 유리했습니다.</translation>
    </message>
    <message>
        <source>The largest part of the loss was bad luck, which says nothing about the next round.</source>
        <translation>손실의 가장 큰 원인은 불운입니다. 다음 라운드와는 아무 상관이 없습니다.</translation>
    </message>
    <message>
        <source>The largest part of the loss was mistakes, which you can learn to avoid.</source>
        <translation>손실의 가장 큰 원인은 실수입니다. 실수는 고칠 수 있습니다.</translation>
    </message>
    <message>
        <source>The largest part of the loss was the house edge, which only other rules can lower.</source>
        <translation>손실의 가장 큰 원인은 하우스 엣지입니다. 규칙을 바꿔야만 낮출 수 있습니다.</translation>
    </message>
    <message>
        <source>Side bets</source>
        <translation>사이드 베팅</translation>
    </message>
    <message>
        <source>apart from the game</source>
        <translation>본 게임과 별도</translation>
    </message>
    <message>
        <source>The largest part of the loss was side bets, which you are free to leave alone.</source>
        <translation>손실의 가장 큰 원인은 사이드 베팅입니다. 사이드 베팅은 하지 않아도 됩니다.</translation>
    </message>
</context>
<context>
    <name>holecard::MainWindow</name>
    <message>
        <source>%1 — Holecard</source>
        <translation>%1 — Holecard</translation>
    </message>
</context>
<context>
    <name>holecard::MasteryBars</name>
    <message>
        <source>Hard hands</source>
        <translation>하드 핸드</translation>
    </message>
    <message>
        <source>Soft hands</source>
        <translation>소프트 핸드</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>페어</translation>
    </message>
    <message>
        <source>Insurance</source>
        <translation>인슈어런스</translation>
    </message>
    <message>
        <source>Mastery</source>
        <translation>숙련도</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>a part of the chart, and how it has gone</comment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>None played yet</source>
        <translation>아직 기록 없음</translation>
    </message>
    <message>
        <source>Mastered: %1 of the last %2</source>
        <translation>숙달: 최근 %2번 중 %1번</translation>
    </message>
    <message>
        <source>Right: %1 of the last %2</source>
        <translation>정답: 최근 %2번 중 %1번</translation>
    </message>
</context>
<context>
    <name>holecard::MatchSheet</name>
    <message>
        <source>End of the Match</source>
        <translation>매치 종료</translation>
    </message>
    <message>
        <source>The largest gain wins.</source>
        <translation>수익이 가장 큰 쪽이 이깁니다.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>닫기</translation>
    </message>
    <message>
        <source>Play Again</source>
        <translation>다시 하기</translation>
    </message>
</context>
<context>
    <name>holecard::MistakesPage</name>
    <message>
        <source>There has been no decision to grade.</source>
        <translation>아직 채점할 선택이 없습니다.</translation>
    </message>
    <message>
        <source>Accuracy %1. Right decisions: %L2 of %L3.</source>
        <translation>정확도 %1. 선택 %L3번 중 %L2번이 옳았습니다.</translation>
    </message>
    <message>
        <source>Costliest mistakes</source>
        <translation>손실이 큰 실수</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>라운드</translation>
    </message>
    <message>
        <source>Played</source>
        <translation>선택</translation>
    </message>
    <message>
        <source>Advised</source>
        <translation>권장</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>손실</translation>
    </message>
    <message>
        <source>Play It Again</source>
        <translation>다시 해 보기</translation>
    </message>
    <message>
        <source>The chart&apos;s cells that were missed</source>
        <translation>전략표에서 틀린 칸</translation>
    </message>
    <message>
        <source>Green: never missed. A number counts the misses; the redder it is, the larger their share.</source>
        <translation>초록색은 틀린 적이 없는 칸입니다. 숫자는 틀린 횟수이며, 붉을수록 틀린 비율이 높습니다.</translation>
    </message>
    <message>
        <source>Insurance</source>
        <translation>인슈어런스</translation>
    </message>
    <message>
        <source>Doubled hands, swaps and Double Exposure are not on this map.</source>
        <translation>더블한 패, 스왑, 더블 익스포저는 이 표에 나오지 않습니다.</translation>
    </message>
</context>
<context>
    <name>holecard::NewGameSheet</name>
    <message>
        <source>Seed</source>
        <translation>시드</translation>
    </message>
    <message>
        <source>None</source>
        <translation>없음</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>테이블</translation>
    </message>
    <message>
        <source>Friends who type the same words get the same cards. It counts as practice.</source>
        <translation>친구와 같은 문구를 입력하면 같은 카드가 나옵니다. 연습 게임이 됩니다.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>취소</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>시작</translation>
    </message>
    <message>
        <source>This drops the match in progress, without a winner.</source>
        <translation>진행 중인 매치는 승자 없이 끝납니다.</translation>
    </message>
    <message>
        <source>The hands in play will stand first, and what they win or lose counts.</source>
        <translation>진행 중인 핸드는 먼저 스탠드 처리되며, 그 승패도 반영됩니다.</translation>
    </message>
    <message>
        <source>%1 cannot pay this table&apos;s minimum bet of %2.</source>
        <translation>%1의 칩이 이 테이블의 최소 베팅 %2에 못 미칩니다.</translation>
    </message>
</context>
<context>
    <name>holecard::NoticeBar</name>
    <message>
        <source>OK</source>
        <translation>확인</translation>
    </message>
</context>
<context>
    <name>holecard::OddsPanel</name>
    <message>
        <source>Average gain on a bet of 1</source>
        <translation>기댓값(1승 = 1)</translation>
    </message>
    <message>
        <source>Average gain on a bet of %1</source>
        <translation>베팅 %1의 기댓값</translation>
    </message>
    <message>
        <source>basic</source>
        <translation>기본</translation>
    </message>
    <message>
        <source>The dealer ends on</source>
        <translation>딜러의 최종 핸드</translation>
    </message>
    <message>
        <source>Live odds</source>
        <translation>실시간 확률</translation>
    </message>
    <message>
        <source>Dealer %1: %2</source>
        <translation>딜러 %1: %2</translation>
    </message>
    <message>
        <source>The odds appear on your turn.</source>
        <translation>내 차례에 표시됩니다.</translation>
    </message>
    <message>
        <source>With %1 up, the dealer busts %2 of the time.</source>
        <translation>오픈 카드가 %1일 때 딜러는 %2 확률로 버스트합니다.</translation>
    </message>
    <message>
        <source>The dealer busts</source>
        <translation>딜러의 버스트 확률</translation>
    </message>
    <message>
        <source>By up card, off a fresh shoe</source>
        <translation>오픈 카드별, 새 슈 기준</translation>
    </message>
    <message>
        <source>Side bets</source>
        <translation>사이드 베팅</translation>
    </message>
    <message>
        <source>Average gain, with the cards left</source>
        <translation>남은 카드 기준 기댓값</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Side bet %1, with the cards left: %2.</source>
        <translation>사이드 베팅 %1, 남은 카드 기준: %2.</translation>
    </message>
    <message>
        <source>The cards left</source>
        <translation>남은 카드</translation>
    </message>
    <message>
        <source>The lines show a full shoe</source>
        <translation>선은 새 슈의 비율</translation>
    </message>
    <message>
        <source>%1 for %2</source>
        <comment>a share, and a card</comment>
        <translation>%2: %1</translation>
    </message>
    <message>
        <source>The cards left: %1.</source>
        <translation>남은 카드: %1.</translation>
    </message>
</context>
<context>
    <name>holecard::PageSheet</name>
    <message>
        <source>Close</source>
        <translation>닫기</translation>
    </message>
</context>
<context>
    <name>holecard::PaperScreen</name>
    <message>
        <source>PDF documents (*.pdf)</source>
        <translation>PDF 문서 (*.pdf)</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>인쇄…</translation>
    </message>
    <message>
        <source>Save PDF…</source>
        <translation>PDF 저장…</translation>
    </message>
    <message>
        <source>The printer would not take the chart.</source>
        <translation>프린터로 전략표를 보내지 못했습니다.</translation>
    </message>
</context>
<context>
    <name>holecard::PlayFeature</name>
    <message>
        <source>Table &amp;Log</source>
        <translation>테이블 로그(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Relaxed</source>
        <translation>느리게(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Normal</source>
        <translation>보통(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Fast</source>
        <translation>빠르게(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Instant</source>
        <translation>즉시(&amp;I)</translation>
    </message>
    <message>
        <source>Show the &amp;Count</source>
        <translation>카운트 표시(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Ask Me for the Count</source>
        <translation>카운트 물어보기(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Hide the Totals</source>
        <translation>합계 숨기기(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Grade My Bets</source>
        <translation>내 베팅 채점(&amp;G)</translation>
    </message>
    <message>
        <source>Table Log</source>
        <translation>테이블 로그</translation>
    </message>
</context>
<context>
    <name>holecard::PlayersSheet</name>
    <message>
        <source>Players</source>
        <translation>플레이어</translation>
    </message>
    <message>
        <source>Anyone can join, leave or buy more chips. The chips are free, and never count as winnings.</source>
        <translation>누구나 참가하거나 퇴장하거나 칩을 충전할 수 있습니다. 칩은 무료이며 수익에 포함되지 않습니다.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>취소</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>완료</translation>
    </message>
</context>
<context>
    <name>holecard::PocketCardScreen</name>
    <message>
        <source>Pocket Card</source>
        <translation>포켓 카드</translation>
    </message>
    <message>
        <source>pocket-card</source>
        <translation>포켓-카드</translation>
    </message>
</context>
<context>
    <name>holecard::Podium</name>
    <message>
        <source>Podium</source>
        <translation>시상대</translation>
    </message>
    <message>
        <source>Place %1: %2, %3</source>
        <translation>%1위: %2, %3</translation>
    </message>
</context>
<context>
    <name>holecard::PracticeFeature</name>
    <message>
        <source>Casin&amp;o Practice…</source>
        <translation>카지노 연습(&amp;O)…</translation>
    </message>
    <message>
        <source>Practic&amp;e Reports</source>
        <translation>연습 보고서(&amp;E)</translation>
    </message>
    <message>
        <source>The cards of that round were not saved whole, so it cannot be dealt again.</source>
        <translation>그 라운드의 카드가 온전히 저장되지 않아 다시 딜할 수 없습니다.</translation>
    </message>
    <message>
        <source>No Error This Time</source>
        <translation>이번에는 실수 없음</translation>
    </message>
    <message>
        <source>Not Right Yet</source>
        <translation>아직 실수가 있습니다</translation>
    </message>
    <message>
        <source>Last time: %1.</source>
        <translation>지난번: %1.</translation>
    </message>
    <message>
        <source>Back to the Report</source>
        <translation>보고서로 돌아가기</translation>
    </message>
</context>
<context>
    <name>holecard::PracticePanel</name>
    <message>
        <source>The discard tray</source>
        <translation>버린 카드 트레이</translation>
    </message>
    <message>
        <source>Cards in it: %1</source>
        <translation>쌓인 카드: %1장</translation>
    </message>
    <message>
        <source>Side view</source>
        <translation>옆에서 보기</translation>
    </message>
</context>
<context>
    <name>holecard::PracticeScreen</name>
    <message>
        <source>The dealer was right.</source>
        <translation>딜러가 맞았습니다.</translation>
    </message>
    <message>
        <source>Well caught.</source>
        <translation>잘 잡아냈습니다.</translation>
    </message>
    <message>
        <source>You missed a dealer&apos;s error.</source>
        <translation>딜러의 실수를 놓쳤습니다.</translation>
    </message>
    <message>
        <source>The dealer called %1, and has %2.</source>
        <translation>딜러가 부른 합계는 %1, 실제로는 %2입니다.</translation>
    </message>
    <message>
        <source>You were underpaid by %1. That is now corrected.</source>
        <translation>%1만큼 덜 받아서 바로잡았습니다.</translation>
    </message>
    <message>
        <source>Dealt Again</source>
        <translation>다시 딜</translation>
    </message>
    <message>
        <source>Casino Practice</source>
        <translation>카지노 연습</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>일시 정지</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>일시 정지됨</translation>
    </message>
    <message>
        <source>Go On</source>
        <translation>계속</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>끝내기</translation>
    </message>
    <message>
        <source>That Is Wrong</source>
        <translation>틀렸어요</translation>
    </message>
    <message>
        <source>The running count is %1.</source>
        <translation>러닝 카운트는 %1입니다.</translation>
    </message>
    <message>
        <source>Aces seen: %1.</source>
        <translation>나온 에이스: %1장.</translation>
    </message>
    <message>
        <source>Place your bet, and deal when you are ready.</source>
        <translation>베팅하고, 준비되면 딜하세요.</translation>
    </message>
    <message>
        <source>Round %1 of %2</source>
        <translation>라운드 %1/%2</translation>
    </message>
    <message>
        <source>Time is up, and the dealer moves on.</source>
        <translation>시간이 다 되어 딜러가 넘어갑니다.</translation>
    </message>
    <message>
        <source>The dealer and the clock wait for you.</source>
        <translation>딜러와 시계가 기다리고 있습니다.</translation>
    </message>
    <message>
        <source>Did the dealer pay you correctly?</source>
        <translation>딜러가 맞게 지급했나요?</translation>
    </message>
</context>
<context>
    <name>holecard::PracticeSheet</name>
    <message>
        <source>Casino Practice</source>
        <translation>카지노 연습</translation>
    </message>
    <message>
        <source>Keep the count, bet your ramp and make your index plays. Your own chips are not at stake. Your ramp: %1.</source>
        <translation>카운트를 유지하며 램프대로 베팅하고 인덱스 플레이를 하세요. 내 칩은 쓰지 않습니다. 내 램프: %1.</translation>
    </message>
    <message>
        <source>Other players</source>
        <translation>다른 플레이어</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>라운드</translation>
    </message>
    <message>
        <source>The dealer&apos;s pace</source>
        <translation>딜러의 속도</translation>
    </message>
    <message>
        <source>Relaxed</source>
        <translation>느리게</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>보통</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>빠르게</translation>
    </message>
    <message>
        <source>Instant</source>
        <translation>즉시</translation>
    </message>
    <message>
        <source>Seconds to decide</source>
        <translation>결정 시간(초)</translation>
    </message>
    <message>
        <source>No clock: the dealer waits</source>
        <translation>제한 없음: 딜러가 기다림</translation>
    </message>
    <message>
        <source>Ask for the count</source>
        <translation>카운트 물어보기</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>안 함</translation>
    </message>
    <message>
        <source>Seldom</source>
        <translation>드물게</translation>
    </message>
    <message>
        <source>Now and then</source>
        <translation>가끔</translation>
    </message>
    <message>
        <source>After every round</source>
        <translation>매 라운드 후</translation>
    </message>
    <message>
        <source>Pitch game: the others&apos; cards lie face down</source>
        <translation>피치 게임: 다른 사람의 카드는 엎어 둠</translation>
    </message>
    <message>
        <source>The dealer sometimes gets a total or a payout wrong</source>
        <translation>딜러가 가끔 합계나 배당을 틀림</translation>
    </message>
    <message>
        <source>Hide the totals</source>
        <translation>합계 숨기기</translation>
    </message>
    <message>
        <source>Show the count, and let the coach help</source>
        <translation>카운트를 표시하고 코치의 도움 받기</translation>
    </message>
    <message>
        <source>Reports</source>
        <translation>보고서</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>취소</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>시작</translation>
    </message>
    <message>
        <source>Infinite decks have no count. Choose another table first.</source>
        <translation>무한 덱에는 카운트가 없습니다. 먼저 다른 테이블을 고르세요.</translation>
    </message>
    <message>
        <source>Your ramp sits some rounds out, so somebody else must play.</source>
        <translation>내 램프는 일부 라운드를 쉬므로 다른 플레이어가 있어야 합니다.</translation>
    </message>
    <message>
        <source>The game</source>
        <translation>게임</translation>
    </message>
    <message>
        <source>The pressure</source>
        <translation>압박</translation>
    </message>
</context>
<context>
    <name>holecard::ProfileFeature</name>
    <message>
        <source>My &amp;Page</source>
        <translation>마이 페이지(&amp;P)</translation>
    </message>
</context>
<context>
    <name>holecard::ProfileScreen</name>
    <message>
        <source>My Page</source>
        <translation>마이 페이지</translation>
    </message>
    <message>
        <source>Take Me There</source>
        <translation>바로 가기</translation>
    </message>
    <message>
        <source>Your next step</source>
        <translation>다음 단계</translation>
    </message>
    <message>
        <source>Right in a row</source>
        <translation>연속 정답</translation>
    </message>
    <message>
        <source>Best test</source>
        <translation>테스트 최고점</translation>
    </message>
    <message>
        <source>Best Daily Shoe</source>
        <translation>데일리 슈 최고점</translation>
    </message>
    <message>
        <source>Lessons done</source>
        <translation>마친 레슨</translation>
    </message>
    <message>
        <source>Tour stars</source>
        <translation>투어 별</translation>
    </message>
    <message>
        <source>Quickest deck</source>
        <translation>덱 최단 기록</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1초</translation>
    </message>
    <message>
        <source>Rounds still to read: %L1</source>
        <translation>읽을 라운드: %L1</translation>
    </message>
    <message>
        <source>Mastery</source>
        <translation>숙련도</translation>
    </message>
</context>
<context>
    <name>holecard::ProgressScreen</name>
    <message>
        <source>My Progress</source>
        <translation>내 훈련 기록</translation>
    </message>
    <message>
        <source>Drill</source>
        <translation>훈련</translation>
    </message>
    <message>
        <source>Right answers in each set, in percent</source>
        <translation>세트별 정답률(%)</translation>
    </message>
    <message>
        <source>Set %1</source>
        <translation>%1세트</translation>
    </message>
    <message>
        <source>Seconds for each set</source>
        <translation>세트별 소요 시간(초)</translation>
    </message>
    <message>
        <source>Sets finished</source>
        <translation>끝낸 세트</translation>
    </message>
    <message>
        <source>The last set</source>
        <translation>지난 세트</translation>
    </message>
    <message>
        <source>Your best</source>
        <translation>최고 기록</translation>
    </message>
    <message>
        <source>Misses to review</source>
        <translation>아직 못 고친 실수</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>in %1 seconds</source>
        <translation>%1초</translation>
    </message>
    <message>
        <source>Finish two sets of this drill, and your progress will be plotted here.</source>
        <translation>이 훈련을 두 세트 마치면 여기에 진행 상황이 표시됩니다.</translation>
    </message>
</context>
<context>
    <name>holecard::RampSheet</name>
    <message>
        <source>My Bet Ramp</source>
        <translation>내 베팅 램프</translation>
    </message>
    <message>
        <source>%1, from</source>
        <translation>%1(이상)</translation>
    </message>
    <message>
        <source>Bet, in units</source>
        <translation>베팅(유닛)</translation>
    </message>
    <message>
        <source>Bet, in chips</source>
        <translation>칩 환산</translation>
    </message>
    <message>
        <source>Each bet applies from its count until the next row. Bet 0 to sit out.</source>
        <translation>각 베팅은 다음 단계의 카운트 전까지 적용됩니다. 베팅이 0이면 쉽니다.</translation>
    </message>
    <message>
        <source>The table&apos;s minimum</source>
        <translation>테이블 최소 베팅</translation>
    </message>
    <message>
        <source>One unit</source>
        <translation>1유닛</translation>
    </message>
    <message>
        <source>In one line</source>
        <translation>한 줄로 입력</translation>
    </message>
    <message>
        <source>Add a Step</source>
        <translation>단계 추가</translation>
    </message>
    <message>
        <source>Remove the Last</source>
        <translation>마지막 삭제</translation>
    </message>
    <message>
        <source>Lower counts</source>
        <translation>최저</translation>
    </message>
    <message>
        <source>Sit out</source>
        <translation>쉬기</translation>
    </message>
    <message>
        <source>Hands</source>
        <translation>핸드 수</translation>
    </message>
</context>
<context>
    <name>holecard::ReplayScreen</name>
    <message>
        <source>Round %L1</source>
        <translation>%L1라운드</translation>
    </message>
    <message>
        <source>From the Start</source>
        <translation>처음부터</translation>
    </message>
    <message>
        <source>Next Move</source>
        <translation>다음 액션</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>a player, and their move</comment>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>holecard::ReportPage</name>
    <message>
        <source>Player</source>
        <translation>플레이어</translation>
    </message>
    <message>
        <source>Graded against</source>
        <translation>채점 기준</translation>
    </message>
    <message>
        <source>Rounds still to grade: %L1</source>
        <translation>채점할 라운드: %L1</translation>
    </message>
</context>
<context>
    <name>holecard::ReportScreen</name>
    <message>
        <source>Practice Reports</source>
        <translation>연습 보고서</translation>
    </message>
    <message>
        <source>New Practice…</source>
        <translation>새 연습…</translation>
    </message>
    <message>
        <source>Play a round of Casino Practice, and its report will be here.</source>
        <translation>카지노 연습을 한 라운드 하면 여기에 보고서가 표시됩니다.</translation>
    </message>
    <message>
        <source>Practice</source>
        <comment>one sitting</comment>
        <translation>연습</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>정답</translation>
    </message>
    <message>
        <source>Without errors</source>
        <translation>실수가 없다면</translation>
    </message>
    <message>
        <source>Your errors</source>
        <translation>내 실수</translation>
    </message>
    <message>
        <source>With errors</source>
        <translation>남는 수익</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>실수</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>라운드</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>카운트</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>손실</translation>
    </message>
    <message>
        <source>Errors</source>
        <translation>실수</translation>
    </message>
    <message>
        <source>By Skill</source>
        <translation>기술별</translation>
    </message>
    <message>
        <source>Trend</source>
        <translation>추이</translation>
    </message>
    <message>
        <source>Deal It Again</source>
        <translation>다시 딜하기</translation>
    </message>
    <message>
        <source>Practice %1</source>
        <translation>연습 %1</translation>
    </message>
    <message>
        <source>Cost of errors in an hour, by practice</source>
        <translation>연습별 시간당 실수 손실</translation>
    </message>
    <message>
        <source>Right, in percent</source>
        <translation>정답률(%)</translation>
    </message>
    <message>
        <source>Rounds: %1</source>
        <translation>%1라운드</translation>
    </message>
    <message>
        <source>chips an hour</source>
        <translation>칩/시간</translation>
    </message>
    <message>
        <source>Working out what your plan earns…</source>
        <translation>내 전략의 수익을 계산하는 중…</translation>
    </message>
    <message>
        <source>Running / true</source>
        <translation>러닝 / 트루</translation>
    </message>
    <message>
        <source>After your second practice, the trend will be plotted here.</source>
        <translation>두 번째 연습을 마치면 여기에 추이가 표시됩니다.</translation>
    </message>
</context>
<context>
    <name>holecard::RestoreSheet</name>
    <message>
        <source>Restore</source>
        <translation>복원</translation>
    </message>
    <message>
        <source>A backup replaces the game in play, everyone&apos;s chips, the history and the settings. What it replaces is kept as a backup of its own, beside the saved game.</source>
        <translation>진행 중인 게임, 모두의 칩, 기록, 설정을 백업의 내용으로 바꿉니다. 이전 내용은 저장된 게임 옆에 별도의 백업으로 보관됩니다.</translation>
    </message>
    <message>
        <source>Choose Backup…</source>
        <translation>백업 선택…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>취소</translation>
    </message>
</context>
<context>
    <name>holecard::RetryScreen</name>
    <message>
        <source>Round %L1 Again</source>
        <translation>%L1라운드 다시 하기</translation>
    </message>
    <message>
        <source>Last time: %1. No chips are at stake now.</source>
        <translation>지난번 선택: %1. 이번에는 칩을 걸지 않습니다.</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>다시 시도</translation>
    </message>
</context>
<context>
    <name>holecard::RoundList</name>
    <message>
        <source>Dealer</source>
        <translation>딜러</translation>
    </message>
    <message>
        <source>Round %L1</source>
        <translation>%L1라운드</translation>
    </message>
</context>
<context>
    <name>holecard::RoundsPage</name>
    <message>
        <source>No round has been played yet.</source>
        <translation>아직 플레이한 라운드가 없습니다.</translation>
    </message>
    <message>
        <source>Go to round</source>
        <translation>라운드 이동</translation>
    </message>
    <message>
        <source>Replay on the Felt</source>
        <translation>테이블에서 재생</translation>
    </message>
    <message>
        <source>of %L1</source>
        <translation>/ %L1</translation>
    </message>
    <message>
        <source>Past rounds</source>
        <translation>지난 라운드</translation>
    </message>
</context>
<context>
    <name>holecard::RuleEditor</name>
    <message>
        <source>House Rules</source>
        <translation>하우스 룰</translation>
    </message>
    <message>
        <source>Start from</source>
        <translation>기준 테이블</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>이름</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>저장</translation>
    </message>
    <message>
        <source>Forget</source>
        <translation>삭제</translation>
    </message>
    <message>
        <source>Rule files (*.json);;All files (*)</source>
        <translation>규칙 파일 (*.json);;모든 파일 (*)</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>가져오기…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>내보내기…</translation>
    </message>
    <message>
        <source>House rules</source>
        <translation>하우스 룰</translation>
    </message>
    <message>
        <source>Play These Rules</source>
        <translation>이 규칙으로 플레이</translation>
    </message>
    <message>
        <source>A change waits for the end of this round, and opens a new shoe.</source>
        <translation>변경 사항은 이번 라운드가 끝난 뒤 새 슈부터 적용됩니다.</translation>
    </message>
    <message>
        <source>A change opens a new shoe. Everyone keeps their chips.</source>
        <translation>규칙을 바꾸면 새 슈로 시작합니다. 칩은 그대로 유지됩니다.</translation>
    </message>
    <message>
        <source>An unlimited bank drops the match.</source>
        <translation>뱅크를 무제한으로 바꾸면 매치가 중단됩니다.</translation>
    </message>
    <message>
        <source>Loaded %1. You can keep it or play it.</source>
        <translation>%1 파일을 읽었습니다. 저장하거나 바로 플레이하세요.</translation>
    </message>
    <message>
        <source>The smallest bet must not be above the largest.</source>
        <translation>최소 베팅은 최대 베팅보다 클 수 없습니다.</translation>
    </message>
    <message>
        <source>Give the table a name first.</source>
        <translation>먼저 테이블 이름을 입력하세요.</translation>
    </message>
    <message>
        <source>%1 is forgotten. Keep brings it back.</source>
        <translation>%1 규칙을 삭제했습니다. 저장을 누르면 복구됩니다.</translation>
    </message>
    <message>
        <source>A name, to keep these rules in the lobby</source>
        <translation>로비에 저장할 규칙 이름</translation>
    </message>
    <message>
        <source>Shorthand</source>
        <translation>약식 표기</translation>
    </message>
    <message>
        <source>%1 is in the lobby.</source>
        <translation>%1 테이블이 로비에 있습니다.</translation>
    </message>
</context>
<context>
    <name>holecard::RuleForm</name>
    <message>
        <source>Side bets</source>
        <translation>사이드 베팅</translation>
    </message>
    <message>
        <source>Not offered</source>
        <translation>없음</translation>
    </message>
</context>
<context>
    <name>holecard::SavedRuns</name>
    <message>
        <source>Run</source>
        <comment>a simulation</comment>
        <translation>실행</translation>
    </message>
    <message>
        <source>Per hour</source>
        <translation>시간당</translation>
    </message>
    <message>
        <source>SCORE</source>
        <translation>SCORE</translation>
    </message>
    <message>
        <source>Ruin</source>
        <translation>파산</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>삭제</translation>
    </message>
    <message>
        <source>Save This Run</source>
        <translation>이 실행 저장</translation>
    </message>
    <message>
        <source>This run</source>
        <translation>이번 실행</translation>
    </message>
</context>
<context>
    <name>holecard::ScopedPage</name>
    <message>
        <source>This Game</source>
        <translation>이번 게임</translation>
    </message>
    <message>
        <source>All Time</source>
        <translation>전체 기간</translation>
    </message>
    <message>
        <source>There is no round to count yet.</source>
        <translation>아직 집계할 라운드가 없습니다.</translation>
    </message>
    <message>
        <source>All time leaves out practice games.</source>
        <translation>전체 기간에는 연습 게임이 포함되지 않습니다.</translation>
    </message>
</context>
<context>
    <name>holecard::ScoreSheet</name>
    <message>
        <source>%1: %2.</source>
        <comment>a figure&apos;s name, and the figure</comment>
        <translation>%1: %2.</translation>
    </message>
    <message>
        <source>To look over</source>
        <translation>복습할 내용</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>닫기</translation>
    </message>
    <message>
        <source>Copy the Result</source>
        <translation>결과 복사</translation>
    </message>
    <message>
        <source>Copied. It gives no card away.</source>
        <translation>복사했습니다. 카드는 드러나지 않습니다.</translation>
    </message>
</context>
<context>
    <name>holecard::Screen</name>
    <message>
        <source>Back</source>
        <translation>뒤로</translation>
    </message>
    <message>
        <source>As Text</source>
        <translation>텍스트로 보기</translation>
    </message>
    <message>
        <source>There is no chart or plot on show.</source>
        <translation>표시 중인 표나 그래프가 없습니다.</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>%1 파일로 저장했습니다.</translation>
    </message>
    <message>
        <source>Nothing was saved.</source>
        <translation>저장하지 않았습니다.</translation>
    </message>
    <message>
        <source>Cannot write %1: %2.</source>
        <translation>%1 파일에 쓸 수 없습니다: %2.</translation>
    </message>
</context>
<context>
    <name>holecard::SeatingEditor</name>
    <message>
        <source>Add a Player</source>
        <translation>플레이어 추가</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>이름</translation>
    </message>
    <message>
        <source>Chips</source>
        <translation>칩</translation>
    </message>
    <message>
        <source>Buy more</source>
        <translation>충전</translation>
    </message>
    <message>
        <source>Seats</source>
        <translation>자리</translation>
    </message>
    <message>
        <source>Played by</source>
        <translation>유형</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>퇴장</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>삭제</translation>
    </message>
    <message>
        <source>Person</source>
        <translation>사람</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>컴퓨터</translation>
    </message>
    <message>
        <source>Player %1</source>
        <translation>플레이어 %1</translation>
    </message>
    <message>
        <source>%1 cannot buy %2. It must be a number that keeps the bankroll within %3.</source>
        <translation>%1의 충전 금액으로 쓸 수 없는 값입니다: %2. 충전 후 뱅크롤이 %3 이하가 되는 숫자여야 합니다.</translation>
    </message>
</context>
<context>
    <name>holecard::SessionSummary</name>
    <message>
        <source>Close the summary</source>
        <translation>요약 닫기</translation>
    </message>
    <message>
        <source>That game came to %1: house edge %2, mistakes %3, luck %4.</source>
        <translation>지난 게임 결과는 %1: 하우스 엣지 %2, 실수 %3, 운 %4.</translation>
    </message>
    <message>
        <source>See the Mistakes</source>
        <translation>실수 보기</translation>
    </message>
    <message>
        <source>The Last Game</source>
        <translation>지난 게임</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>결과</translation>
    </message>
    <message>
        <source>House edge</source>
        <translation>하우스 엣지</translation>
    </message>
    <message>
        <source>Mistakes</source>
        <translation>실수</translation>
    </message>
    <message>
        <source>Luck</source>
        <translation>운</translation>
    </message>
    <message>
        <source>%1: you chose %2, and the chart says %3. That costs %4 on average.</source>
        <translation>%1: 내 선택은 ‘%2’, 전략표는 ‘%3’입니다. 평균 손실은 %4입니다.</translation>
    </message>
    <message>
        <source>Insurance</source>
        <translation>인슈어런스</translation>
    </message>
    <message>
        <source>Play Them Again</source>
        <translation>다시 해 보기</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>플레이어</translation>
    </message>
    <message>
        <source>Bad luck now does not mean good luck later. You can control only the mistakes.</source>
        <translation>운은 어느 쪽으로도 갈 수 있고, 잃은 것을 돌려주지 않습니다. 고칠 수 있는 것은 실수뿐입니다.</translation>
    </message>
    <message>
        <source>Side bets make up the other %1.</source>
        <translation>나머지는 사이드 베팅 %1입니다.</translation>
    </message>
    <message>
        <source>Side bets</source>
        <translation>사이드 베팅</translation>
    </message>
</context>
<context>
    <name>holecard::SettingsFeature</name>
    <message>
        <source>&amp;Mute</source>
        <translation>음소거(&amp;M)</translation>
    </message>
    <message>
        <source>Settin&amp;gs…</source>
        <translation>설정(&amp;G)…</translation>
    </message>
</context>
<context>
    <name>holecard::SettingsScreen</name>
    <message>
        <source>Settings</source>
        <translation>설정</translation>
    </message>
    <message>
        <source>The table</source>
        <translation>테이블</translation>
    </message>
    <message>
        <source>Easier to see</source>
        <translation>보기 편하게</translation>
    </message>
    <message>
        <source>Four-colour deck</source>
        <translation>4색 덱</translation>
    </message>
    <message>
        <source>Large-index deck</source>
        <translation>큰 글자 덱</translation>
    </message>
    <message>
        <source>High-contrast table</source>
        <translation>고대비 테이블</translation>
    </message>
    <message>
        <source>Reduced motion</source>
        <translation>동작 줄이기</translation>
    </message>
    <message>
        <source>Language and sound</source>
        <translation>언어와 소리</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>시스템 설정</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>언어</translation>
    </message>
    <message>
        <source>The table&apos;s own</source>
        <translation>테이블 고유 색</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>초록</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>파랑</translation>
    </message>
    <message>
        <source>Burgundy</source>
        <translation>버건디</translation>
    </message>
    <message>
        <source>Plum</source>
        <translation>자주</translation>
    </message>
    <message>
        <source>Slate</source>
        <translation>청회색</translation>
    </message>
    <message>
        <source>Felt</source>
        <translation>펠트</translation>
    </message>
    <message>
        <source>Crimson</source>
        <translation>진홍</translation>
    </message>
    <message>
        <source>Navy</source>
        <translation>남색</translation>
    </message>
    <message>
        <source>Emerald</source>
        <translation>에메랄드</translation>
    </message>
    <message>
        <source>Onyx</source>
        <translation>오닉스</translation>
    </message>
    <message>
        <source>Card back</source>
        <translation>카드 뒷면</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>음량</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>음소거</translation>
    </message>
</context>
<context>
    <name>holecard::SetupFeature</name>
    <message>
        <source>&amp;New Game…</source>
        <translation>새 게임(&amp;N)…</translation>
    </message>
    <message>
        <source>&amp;Players and Chips…</source>
        <translation>플레이어와 칩(&amp;P)…</translation>
    </message>
    <message>
        <source>&amp;Computers in Empty Seats</source>
        <translation>빈자리에 컴퓨터 앉히기(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;End Match</source>
        <translation>매치 끝내기(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;House Rules…</source>
        <translation>하우스 룰(&amp;H)…</translation>
    </message>
    <message>
        <source>New Game</source>
        <translation>새 게임</translation>
    </message>
    <message>
        <source>Play with Fr&amp;iends…</source>
        <translation>친구와 플레이(&amp;I)…</translation>
    </message>
</context>
<context>
    <name>holecard::ShoesPage</name>
    <message>
        <source>Once a shoe has been played to its shuffle, you can see all its cards here.</source>
        <translation>슈가 끝나고 셔플하면 그 슈의 카드를 여기서 모두 볼 수 있습니다.</translation>
    </message>
    <message>
        <source>Shoe</source>
        <translation>슈</translation>
    </message>
    <message>
        <source>Earlier</source>
        <translation>이전</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>다음</translation>
    </message>
    <message>
        <source>of %L1</source>
        <translation>/ %L1</translation>
    </message>
    <message>
        <source>Its cards, in the order that they were dealt</source>
        <translation>이 슈의 카드(나온 순서)</translation>
    </message>
    <message>
        <source>Round %L1</source>
        <translation>%L1라운드</translation>
    </message>
    <message>
        <source>Never dealt</source>
        <translation>나오지 않은 카드</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>a part of a shoe, and its cards</comment>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>holecard::SideBetEditor</name>
    <message>
        <source>to 1</source>
        <comment>after a number, as odds</comment>
        <translation>: 1</translation>
    </message>
    <message>
        <source>%1, %2: %3 is not odds from 0 to %L4, with one decimal at most.</source>
        <comment>a side bet and its line</comment>
        <translation>%1, %2: %3은(는) 0에서 %L4 사이의 배당이 아닙니다. 소수는 한 자리까지 쓸 수 있습니다.</translation>
    </message>
</context>
<context>
    <name>holecard::SideBetsSheet</name>
    <message>
        <source>Side Bets</source>
        <translation>사이드 베팅</translation>
    </message>
    <message>
        <source>Each wins or loses apart from your hand, and stays down until you change it.</source>
        <translation>승패는 핸드와 별도로 정해지며, 바꿀 때까지 계속 걸립니다.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>취소</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>닫기</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>완료</translation>
    </message>
    <message>
        <source>Side bet on %1</source>
        <translation>%1 사이드 베팅</translation>
    </message>
    <message>
        <source>Bet</source>
        <translation>베팅</translation>
    </message>
</context>
<context>
    <name>holecard::SimulatorForm</name>
    <message>
        <source>Table</source>
        <translation>테이블</translation>
    </message>
    <message>
        <source>Shuffled after</source>
        <translation>셔플 시점</translation>
    </message>
    <message>
        <source>Seats in play</source>
        <translation>자리 수</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>카운팅</translation>
    </message>
    <message>
        <source>Play by</source>
        <translation>전략</translation>
    </message>
    <message>
        <source>My index plays</source>
        <translation>내 인덱스 플레이</translation>
    </message>
    <message>
        <source>Basic strategy</source>
        <translation>기본 전략</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>라운드</translation>
    </message>
    <message>
        <source>10 million</source>
        <translation>1,000만</translation>
    </message>
    <message>
        <source>100 million</source>
        <translation>1억</translation>
    </message>
    <message>
        <source>1,000 million</source>
        <translation>10억</translation>
    </message>
    <message>
        <source>Bets</source>
        <translation>베팅</translation>
    </message>
    <message>
        <source>The best for a spread</source>
        <translation>스프레드 내 최적</translation>
    </message>
    <message>
        <source>My ramp</source>
        <translation>내 램프</translation>
    </message>
    <message>
        <source>Flat</source>
        <translation>고정</translation>
    </message>
    <message>
        <source>Spread, 1 to</source>
        <translation>스프레드 1 대</translation>
    </message>
    <message>
        <source>One unit</source>
        <translation>1유닛</translation>
    </message>
    <message>
        <source>Bankroll</source>
        <translation>뱅크롤</translation>
    </message>
    <message>
        <source>Rounds an hour</source>
        <translation>시간당 라운드</translation>
    </message>
    <message>
        <source>Each round</source>
        <translation>매 라운드</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>게임</translation>
    </message>
    <message>
        <source>Entry</source>
        <comment>back-counting</comment>
        <translation>입장</translation>
    </message>
    <message>
        <source>Trip</source>
        <translation>원정</translation>
    </message>
    <message>
        <source>1 million</source>
        <translation>100만</translation>
    </message>
    <message>
        <source>Fraction of Kelly</source>
        <translation>켈리 비율 기준</translation>
    </message>
    <message>
        <source>By risk of ruin</source>
        <translation>파산 확률 기준</translation>
    </message>
    <message>
        <source>Kelly fraction</source>
        <translation>켈리 비율</translation>
    </message>
    <message>
        <source>Risk of ruin</source>
        <translation>파산 확률</translation>
    </message>
    <message>
        <source>Two hands from</source>
        <translation>두 핸드 시작</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>안 함</translation>
    </message>
    <message>
        <source>A back-counter watches until the count is good, and gets up when it falls. The first three fields are counts. Empty one to turn it off.</source>
        <translation>백 카운터는 카운트가 좋아질 때까지 지켜보다가, 떨어지면 일어납니다. 처음 세 칸은 카운트입니다. 칸을 비우면 꺼집니다.</translation>
    </message>
    <message>
        <source>Sit down from</source>
        <translation>앉기(이상)</translation>
    </message>
    <message>
        <source>The first round</source>
        <translation>첫 라운드부터</translation>
    </message>
    <message>
        <source>Get up below</source>
        <translation>일어나기(미만)</translation>
    </message>
    <message>
        <source>The same count</source>
        <translation>앉기와 같음</translation>
    </message>
    <message>
        <source>New shoe below</source>
        <translation>새 슈(미만)</translation>
    </message>
    <message>
        <source>Rounds lost</source>
        <translation>놓치는 라운드</translation>
    </message>
    <message>
        <source>Hours</source>
        <translation>시간</translation>
    </message>
    <message>
        <source>No trip</source>
        <translation>원정 없음</translation>
    </message>
    <message>
        <source>Money</source>
        <translation>소지금</translation>
    </message>
    <message>
        <source>The bankroll</source>
        <translation>뱅크롤 전액</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>목표액</translation>
    </message>
    <message>
        <source>None</source>
        <comment>no goal</comment>
        <translation>없음</translation>
    </message>
    <message>
        <source>The figures then begin with the risk of losing that money on the trip, and the chance of gaining the goal first.</source>
        <translation>수치 맨 앞에 원정에서 그 돈을 잃을 확률과 목표액을 먼저 딸 확률이 표시됩니다.</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
</context>
<context>
    <name>holecard::SimulatorResults</name>
    <message>
        <source>Chips ± standard error</source>
        <translation>칩 ± 표준오차</translation>
    </message>
    <message>
        <source>Frequency and edge by count</source>
        <translation>카운트별 빈도와 엣지</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>수치</translation>
    </message>
    <message>
        <source>By Count</source>
        <translation>카운트별</translation>
    </message>
    <message>
        <source>Bankroll</source>
        <translation>뱅크롤</translation>
    </message>
    <message>
        <source>Bets: %1</source>
        <translation>베팅: %1</translation>
    </message>
    <message>
        <source>This earns %1 chips an hour on average, with swings of %2 either way. It needs a bankroll of %3 to keep the risk of ruin to %4.</source>
        <translation>시간당 평균 %1칩을 벌며, 변동 폭은 ±%2입니다. 파산 확률을 %4 이하로 유지하려면 뱅크롤이 %3만큼 필요합니다.</translation>
    </message>
    <message>
        <source>This ramp never gets to bet.</source>
        <translation>이 램프로는 베팅할 기회가 오지 않습니다.</translation>
    </message>
    <message>
        <source>This loses %1 chips an hour on average, with swings of %2 either way. No bankroll lasts for ever.</source>
        <translation>시간당 평균 %1칩을 잃으며, 변동 폭은 ±%2입니다. 뱅크롤이 아무리 많아도 언젠가는 바닥납니다.</translation>
    </message>
    <message>
        <source>%1 of players are below</source>
        <comment>a bankroll follows</comment>
        <translation>하위 %1 경계</translation>
    </message>
    <message>
        <source>Bankroll by hours played: the median, the middle 50% and the middle 90%</source>
        <translation>플레이 시간별 중앙값과 플레이어의 가운데 50%·90% 구간</translation>
    </message>
    <message>
        <source>Hour %1</source>
        <translation>%1시간</translation>
    </message>
    <message>
        <source>Gain in an hour</source>
        <translation>시간당 수익</translation>
    </message>
    <message>
        <source>Swing in an hour</source>
        <translation>시간당 변동 폭</translation>
    </message>
    <message>
        <source>Bankroll needed</source>
        <translation>필요한 뱅크롤</translation>
    </message>
    <message>
        <source>Penetration</source>
        <translation>깊이별</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>비교</translation>
    </message>
    <message>
        <source>SCORE by the percentage of the shoe that is dealt</source>
        <translation>슈에서 딜하는 비율별 SCORE</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
</context>
<context>
    <name>holecard::SimulatorScreen</name>
    <message>
        <source>Simulator</source>
        <translation>시뮬레이터</translation>
    </message>
    <message>
        <source>Rounds played</source>
        <translation>진행한 라운드</translation>
    </message>
    <message>
        <source>Make This My Ramp</source>
        <translation>내 램프로 저장</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>취소</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>실행</translation>
    </message>
    <message>
        <source>Shuffling…</source>
        <translation>셔플하는 중…</translation>
    </message>
    <message>
        <source>What does this way of playing earn, and what bankroll does it need?
Press Run to find out.</source>
        <translation>이렇게 플레이하면 얼마를 벌고, 뱅크롤은 얼마나 필요할까요?
실행을 눌러 알아보세요.</translation>
    </message>
    <message>
        <source>You now count by %1, with this ramp.</source>
        <translation>이제 %1 방식으로 카운팅하고 이 램프로 베팅합니다.</translation>
    </message>
    <message>
        <source>Press Run to play this game at each penetration.</source>
        <translation>실행을 누르면 이 게임을 깊이별로 플레이합니다.</translation>
    </message>
    <message>
        <source>Infinite decks have no penetration.</source>
        <translation>무한 덱에는 깊이가 없습니다.</translation>
    </message>
    <message>
        <source>A ramp uses one count for both sitting down and getting up, so it sits out below %1.</source>
        <translation>램프에서는 앉는 카운트와 일어나는 카운트가 같으므로 %1 미만에서는 쉽니다.</translation>
    </message>
</context>
<context>
    <name>holecard::SkillBars</name>
    <message>
        <source>By Skill</source>
        <translation>기술별</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>%1. Right: %2. Cost in an hour: %3.</source>
        <translation>%1. 정답: %2. 시간당 손실: %3.</translation>
    </message>
    <message>
        <source>Skill</source>
        <translation>기술</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>정답</translation>
    </message>
    <message>
        <source>Cost in an hour</source>
        <translation>시간당 손실</translation>
    </message>
</context>
<context>
    <name>holecard::StandingsPanel</name>
    <message>
        <source>Out of chips</source>
        <translation>칩 없음</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>순위표</translation>
    </message>
    <message>
        <source>Place %1: %2, %3</source>
        <translation>%1위: %2, %3</translation>
    </message>
    <message>
        <source>Has the button</source>
        <translation>버튼 보유</translation>
    </message>
    <message>
        <source>With %1 at stake</source>
        <translation>그중 %1 베팅</translation>
    </message>
</context>
<context>
    <name>holecard::StatisticsPage</name>
    <message>
        <source>Player</source>
        <translation>플레이어</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>라운드</translation>
    </message>
    <message>
        <source>Hands won</source>
        <translation>이긴 핸드</translation>
    </message>
    <message>
        <source>Pushed</source>
        <translation>푸시</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>진 핸드</translation>
    </message>
    <message>
        <source>Blackjacks</source>
        <translation>블랙잭</translation>
    </message>
    <message>
        <source>Net</source>
        <translation>손익</translation>
    </message>
    <message>
        <source>%1: bankroll after each round</source>
        <translation>%1: 라운드별 뱅크롤</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>%1라운드</translation>
    </message>
    <message>
        <source>All time leaves out practice games.</source>
        <translation>전체 기간에는 연습 게임이 포함되지 않습니다.</translation>
    </message>
</context>
<context>
    <name>holecard::StatusStrip</name>
    <message>
        <source>%1: %2</source>
        <comment>a player, and their record</comment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>a player, and what they are asked</comment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>The new rules start after this round.</source>
        <translation>새 규칙은 다음 라운드부터 적용됩니다.</translation>
    </message>
    <message>
        <source>Play again?</source>
        <translation>다시 할까요?</translation>
    </message>
    <message>
        <source>Play again, or get more chips from the Game menu.</source>
        <translation>다시 하거나 게임 메뉴에서 칩을 충전하세요.</translation>
    </message>
    <message>
        <source>Hand %1 of %2. %3</source>
        <translation>핸드 %1/%2. %3</translation>
    </message>
    <message>
        <source>Press Deal to play.</source>
        <translation>딜을 눌러 시작하세요.</translation>
    </message>
    <message>
        <source>Too few chips to bet. The Game menu has more.</source>
        <translation>칩이 부족합니다. 게임 메뉴에서 충전하세요.</translation>
    </message>
    <message>
        <source>Set the bet, pick another circle, or deal.</source>
        <translation>베팅하거나 다른 자리를 고르거나 딜하세요.</translation>
    </message>
    <message>
        <source>Set your bet, then deal.</source>
        <translation>베팅한 뒤 딜을 누르세요.</translation>
    </message>
    <message>
        <source>Set your bet, and place it.</source>
        <translation>베팅을 정하고 확정하세요.</translation>
    </message>
    <message>
        <source>%1 last round. Set your bet.</source>
        <comment>side bets and their gain</comment>
        <translation>지난 라운드 %1. 베팅하세요.</translation>
    </message>
</context>
<context>
    <name>holecard::Store</name>
    <message>
        <source>another copy of Holecard has taken the folder over</source>
        <translation>실행 중인 다른 Holecard가 폴더를 쓰고 있습니다</translation>
    </message>
    <message>
        <source>the game that it would replace cannot be saved (%1)</source>
        <translation>바뀔 게임을 저장할 수 없습니다(%1)</translation>
    </message>
    <message>
        <source>that file belongs to the game in play</source>
        <translation>진행 중인 게임이 쓰는 파일입니다</translation>
    </message>
    <message>
        <source>it is damaged, and could not be repaired (%1)</source>
        <translation>손상되었으며 복구할 수 없었습니다(%1)</translation>
    </message>
    <message>
        <source>it is damaged</source>
        <translation>손상되었습니다</translation>
    </message>
</context>
<context>
    <name>holecard::TableMenu</name>
    <message>
        <source>Casino tables</source>
        <translation>카지노 테이블</translation>
    </message>
    <message>
        <source>Home games</source>
        <translation>홈 게임</translation>
    </message>
    <message>
        <source>Your tables</source>
        <translation>내 테이블</translation>
    </message>
    <message>
        <source>More games</source>
        <translation>다른 게임</translation>
    </message>
</context>
<context>
    <name>holecard::TableScreen</name>
    <message>
        <source>Lobby</source>
        <translation>로비</translation>
    </message>
    <message>
        <source>Other tables, drills and your history</source>
        <translation>다른 테이블, 훈련, 내 기록</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>전략표</translation>
    </message>
    <message>
        <source>The best play for every hand</source>
        <translation>모든 핸드의 최선의 플레이</translation>
    </message>
    <message>
        <source>Odds</source>
        <translation>확률</translation>
    </message>
    <message>
        <source>What each play is worth just now</source>
        <translation>지금 각 플레이의 기댓값</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>배우기</translation>
    </message>
    <message>
        <source>New to blackjack? Learn it by playing.</source>
        <translation>블랙잭이 처음인가요? 플레이하며 배워 보세요.</translation>
    </message>
    <message>
        <source>Hide the Learn button. The course stays in the lobby.</source>
        <translation>배우기 버튼을 숨깁니다. 로비에는 남아 있습니다.</translation>
    </message>
    <message>
        <source>Not Now</source>
        <translation>나중에</translation>
    </message>
    <message>
        <source>Side Bets</source>
        <translation>사이드 베팅</translation>
    </message>
    <message>
        <source>Every side bet, with what it pays and costs. Key: %1</source>
        <translation>모든 사이드 베팅의 배당과 비용입니다. 단축키: %1</translation>
    </message>
    <message>
        <source>Add chips to %1.</source>
        <translation>%1에 칩을 놓으세요.</translation>
    </message>
</context>
<context>
    <name>holecard::TableTrainer</name>
    <message>
        <source>Infinite decks
have no count</source>
        <translation>무한 덱은
카운트 없음</translation>
    </message>
    <message>
        <source>Bets by the ramp: %1 of %2.</source>
        <translation>램프대로 한 베팅: %2번 중 %1번.</translation>
    </message>
</context>
<context>
    <name>holecard::TextSheet</name>
    <message>
        <source>Close</source>
        <translation>닫기</translation>
    </message>
</context>
<context>
    <name>holecard::TicTacToeFeature</name>
    <message>
        <source>&amp;Tic-Tac-Toe</source>
        <translation>틱택토(&amp;T)</translation>
    </message>
</context>
<context>
    <name>holecard::TicTacToeScreen</name>
    <message>
        <source>Tic-Tac-Toe</source>
        <translation>틱택토</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>클래식</translation>
    </message>
    <message>
        <source>Perfect</source>
        <translation>퍼펙트</translation>
    </message>
    <message>
        <source>You</source>
        <translation>나</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>컴퓨터</translation>
    </message>
    <message>
        <source>Play Again</source>
        <translation>다시 하기</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>상대</translation>
    </message>
    <message>
        <source>Only Classic can be beaten.</source>
        <translation>이길 수 있는 상대는 클래식뿐입니다.</translation>
    </message>
    <message>
        <source>Who starts</source>
        <translation>선공</translation>
    </message>
    <message>
        <source>Take turns to mark a free cell. The first with three in a row, a column or a diagonal wins. X moves first. Click a cell, or press its number.</source>
        <translation>번갈아 빈칸에 표시합니다. 가로, 세로, 대각선 중 한 줄을 먼저 채우면 이깁니다. X가 먼저 둡니다. 칸을 클릭하거나 해당 숫자 키를 누르세요.</translation>
    </message>
    <message>
        <source>That cell is taken.</source>
        <translation>이미 표시된 칸입니다.</translation>
    </message>
    <message>
        <source>The computer takes cell %1.</source>
        <translation>컴퓨터가 %1번 칸에 두었습니다.</translation>
    </message>
    <message>
        <source>You win.
Another game?</source>
        <translation>이겼습니다.
한 판 더 할까요?</translation>
    </message>
    <message>
        <source>The computer wins.
Another game?</source>
        <translation>컴퓨터가 이겼습니다.
한 판 더 할까요?</translation>
    </message>
    <message>
        <source>A draw.
Another game?</source>
        <translation>비겼습니다.
한 판 더 할까요?</translation>
    </message>
    <message>
        <source>The computer&apos;s move.</source>
        <translation>컴퓨터 차례입니다.</translation>
    </message>
    <message>
        <source>Your move, as X.</source>
        <translation>내 차례입니다(X).</translation>
    </message>
    <message>
        <source>Your move, as O.</source>
        <translation>내 차례입니다(O).</translation>
    </message>
</context>
<context>
    <name>holecard::Tile</name>
    <message>
        <source>Stars: %1 of %2</source>
        <translation>별: %1 / %2</translation>
    </message>
</context>
<context>
    <name>holecard::TourScreen</name>
    <message>
        <source>Your opponents</source>
        <translation>상대</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>an opponent, and their habit</comment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Tour</source>
        <translation>투어</translation>
    </message>
    <message>
        <source>Rounds: %1</source>
        <translation>%1라운드</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>다음</translation>
    </message>
    <message>
        <source>Under way</source>
        <translation>진행 중</translation>
    </message>
    <message>
        <source>Stars: %1 of %2</source>
        <translation>별: %1 / %2</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>클래식</translation>
    </message>
    <message>
        <source>More Games</source>
        <translation>다른 게임</translation>
    </message>
    <message>
        <source>Tournaments with chips of their own. Each has a star for placing, one for winning, and one for making no mistake.</source>
        <translation>전용 칩으로 겨루는 토너먼트입니다. 토너먼트마다 입상, 우승, 실수 없음에 별을 하나씩 줍니다.</translation>
    </message>
</context>
<context>
    <name>holecard::TrainFeature</name>
    <message>
        <source>Drills</source>
        <translation>훈련</translation>
    </message>
    <message>
        <source>My &amp;Progress</source>
        <translation>내 훈련 기록(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Train</source>
        <translation>훈련(&amp;T)</translation>
    </message>
</context>
<context>
    <name>holecard::TrainScreen</name>
    <message>
        <source>Hit, stand or double, where no ace counts 11. Start here.</source>
        <translation>11로 세는 에이스가 없을 때의 히트, 스탠드, 더블. 여기서 시작하세요.</translation>
    </message>
    <message>
        <source>An ace counts 11, so one more card cannot bust you.</source>
        <translation>에이스를 11로 세므로 한 장 더 받아도 버스트하지 않습니다.</translation>
    </message>
    <message>
        <source>Which pairs to split, and against which cards.</source>
        <translation>어떤 페어를 어떤 카드 상대로 스플릿할지 익힙니다.</translation>
    </message>
    <message>
        <source>Keep the running count through a deck, against the clock.</source>
        <translation>시간을 재며 한 덱의 러닝 카운트를 셉니다.</translation>
    </message>
    <message>
        <source>Estimate the decks left, and work out the true count.</source>
        <translation>남은 덱 수를 어림해 트루 카운트로 환산합니다.</translation>
    </message>
    <message>
        <source>The hands where the count changes the best play.</source>
        <translation>카운트에 따라 최선의 플레이가 바뀌는 핸드입니다.</translation>
    </message>
    <message>
        <source>No set finished yet</source>
        <translation>아직 마친 세트 없음</translation>
    </message>
    <message>
        <source>Last time: %1 of %2, in %3 s.</source>
        <translation>지난번: %2문제 중 %1개 정답, %3초.</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>훈련</translation>
    </message>
</context>
<context>
    <name>holecard::TrainingSheet</name>
    <message>
        <source>Cancel</source>
        <translation>취소</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>저장</translation>
    </message>
</context>
<context>
    <name>holecard::TrayScreen</name>
    <message>
        <source>The discard tray</source>
        <translation>버린 카드 트레이</translation>
    </message>
    <message>
        <source>Cards in it: %1</source>
        <translation>쌓인 카드: %1장</translation>
    </message>
    <message>
        <source>These are the discards. Decks in all: %1. Estimate to the nearest %2.</source>
        <translation>버린 카드 더미입니다. 전체는 %1덱입니다. %2덱 단위로 어림하세요.</translation>
    </message>
    <message>
        <source>How many decks are left to play?</source>
        <translation>남은 카드는 몇 덱일까요?</translation>
    </message>
    <message>
        <source>Decks left: %1 − %2 = %3.</source>
        <translation>남은 덱: %1 − %2 = %3.</translation>
    </message>
    <message>
        <source>Right. %1</source>
        <translation>정답입니다. %1</translation>
    </message>
    <message>
        <source>No. %1</source>
        <translation>틀렸습니다. %1</translation>
    </message>
    <message>
        <source>The running count is %1. What is the true count?</source>
        <translation>러닝 카운트는 %1입니다. 트루 카운트는 얼마일까요?</translation>
    </message>
    <message>
        <source>This one will come back.</source>
        <translation>이 문제는 다시 나옵니다.</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>다음</translation>
    </message>
    <message>
        <source>Cards in the tray: %1. Decks left: %2.</source>
        <translation>트레이의 카드: %1장. 남은 덱: %2.</translation>
    </message>
</context>
</TS>
