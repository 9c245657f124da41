/**
 * The words that a name may not have, sorted by how likely each is to be part of a real name.
 * The lists are model-written. They add to the `obscenity` library's, and a phrase has no spaces.
 */

const list = (words: string): string[] => words.trim().split(/\s+/);

/** Refused even inside a longer word. */
export const ANYWHERE = list(`
  arsehole asshole azzhole battyboy bellend biatch bitch blowjob bulldyke bullshit cameljockey
  chingchong cocksuck cumshot cunt currymuncher faggit faggot fcuk fuck gangbang gobshite golliwog
  gollywog halfbreed halfcaste handjob hitler jewboy jigaboo junglebunny kiddyfiddler killyourself
  knobhead kuklux mongoloid neonazi nigga niggah nigger nigguh nignog niqqa niqqer nlgga nlgger
  paedo pedophile phuck piccaninny pickaninny poofter porchmonkey pornhub pornstar raghead retard
  shemale shithead siegheil slanteye spastic spearchucker tosspot towelhead wanker wetback
  whitepower whitepride whore zipperhead
`);

/** Refused as a word, but not inside one: Harshit, Nazia and Siriporn are names. */
export const AS_A_WORD = list(`
  anus arse ass asshat bastard beaner biotch boobs bugger chink chinky clunge coolie coon dago
  darkie darky fag faggy fck fcking fckn fking fudgepacker fukc fukin fukker fukn fukyou fuq gippo
  gooks gyppo heeb honky jackass japs jizz kaffir kikes kkk knobend kys lesbo milf minge molester
  mulatto munter muzzie natzi nazi negroes negroid nig nigah niggr niglet nobhead nonce orgasm orgy
  paki pedo penis phuk phuq pikey piss pissed poof porn porno prick pussy rape raped rapist redskin
  sex sexy shag shagger shit shite shitter shitting shitty shyt skank slag slut slutty spacker spaz
  spic spik squaw stfu tard tits titties tosser trannie tranny twat wank wankah wanking wog wop yid
`);

/** Names as well, such as Kike García and Van Dyke. Refused unless another name is with them. */
export const WHEN_ALONE = list(`
  anal cum dyke fuk fukk gook kike kunt mong negro
`);

/** Accepted even alone, when written exactly as a surname is. */
export const SURNAMES = list(`
  Dyke Fagg Fukin Kunt Mong Twatt
`);

/** Harmless until an insult is made of them, as Dick and Blue Tit are. */
export const IN_AN_INSULT = list(`
  blacks cock dick fanny gay homo jew knob muslim tit
`);

/** What makes an insult of one of those, coming before it or after. */
export const INSULT_BEFORE = list(`
  big deathto dirty dumb eatmy fat filthy gas gasall gasthe hangthe hate huge ihate kill killall
  killthe lickmy lynch stupid suck suckmy sucks tiny ugly
`);
export const INSULT_AFTER = list(`
  basher dumpster face gobbler gohome hater head hole jockey killer licker off scum slut sucker wad
`);

/** What else is often run together with a rude word, coming before it or after. */
export const PADDING_BEFORE = list(`
  bat dip dog eat holy horse iam iama ilove im ima king lord love mr mrs my pieceof the ur xx xxx
  you your
`);
export const PADDING_AFTER = list(`
  bag boy brain clown forbrain girl lord lover out show stain star waffle wipe xx xxx you
`);

/** The library's entries that it would find in real names. Those that matter are listed above. */
export const TOO_EAGER = list(`
  abeed abo anal anus arse ass bastard bitch boob chink cock cuck cum cunt dick dyke fag felch fuck
  hooker kike negro nigger orgasm orgy penis piss porn prick rape scat semen sex shit slut tit
  tranny turd twat wank
`);

/** Names, places and words in which even the narrowest rule finds something. */
export const INNOCENT = list(`
  cuntapay cuntz dildor pussycat rapped schittler scunthorpe snigger therapist whitler
`);
