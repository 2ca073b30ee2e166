// The words that --clean leaves out. They start from those that the package `cuss` rates as likely to be profane.
// The lists here are model-labelled, by one rule: a word is out if most people would take it first as a slur, as swearing,
// or as crude talk of sex. Mild insults and the names of body parts stay.

import { cuss } from "cuss";

const LIKELY = 2;
const wordsOf = (text: string): string[] => text.trim().split(/\s+/);

/** Rated as likely, but mostly met in a harmless or a mild sense. */
const HARMLESS = wordsOf(`
  barf beanbag bluegum bogan bong booby boody boonie boonies booty bosch bosche bule bung bunghole chug chunky clansman
  clansmen clanswoman clanswomen cockfight cocky commie coondog cumquat diddle dink dipstick dong doodoo dope dumb faeces
  fagot flange gables gangsta geez geezer gora gubs gummer hadji haji hajji hapa hebe hillbillies hillbilly ho hobo hoes
  honkers hoser idiot jeez jig jigger jiggy kimchis kumquat limy looser loser lowlife mams moron muff muncher niggard
  niggarded niggarding niggardliness niggle niggled niggling nigers nip nudger pansies pansy piker pollock pom poo poop
  pooper pooping pud puke puss quickie redleg reefer rigger rimming sadis scallywag sexed sexing sloper slopy slave
  slimeball sooty spit spitter spunk spunky squinty stringer stupid sucker swallower tang teste tinker triplex tuckahoe
  twinkie vomit weenie weewee welfare whacker whiz whop wuss yank usama dahmer ero evl fu geni orga rere shav uck wn
  kwa floo bunga payo panti hork dix`);

/** Not rated as likely, or not rated at all. */
const MORE = wordsOf(`
  abo apeshit arsewipe asswipe bastard batshit bellend bitch blackamoor boob bumboy chickenshit clit clusterfuck cock
  cocksucking cockteaser cooze cunnilingus damn dick dildo dogshit douchebag dumbass dumbshit dyke dykey fag faggoty faggy
  fuckable fuckface fuckup fuckwit gobshite goddam goy goyim halfbreed hardass honkie jackshit jerkoff knobhead kraut lardass
  lezzie lezzy minge mindfuck mongoloid nooky octoroon poofy poove porn porno pussy quadroon rape rapist schvartze shag
  shegetz sheeny shicksa shikse shitbag shithole shitless shitload shitstorm shittily shittiness shtup sluttish smartass
  sodomite spaz spazz tit turd wanky whoredom whoremaster whoremonger whoreson whorish niggerish niggery bitchily bitchiness
  bullshitter ballsack shit horny smartarsed arseholed`);

/** Those that are verbs too. Any word may be a noun, and one that ends in y an adjective. */
const VERBS = wordsOf(`
  arse bitch bollock bugger bullshit crap damn dick fag felch fuck gangbang goddam goddamn gyp masturbate nigger perv pimp
  piss rape shag shit shite shtup sodomise sodomize spaz spazz wank whore`);

/** These look like inflections of the words above, but are other words. */
const LOOKALIKES = wordsOf("chinkier chinkiest craps fagged slanty slantier slantiest gooky");

/** Every word of the list with one of these in it is out, unless the letters are there by chance. */
const ROOTS = /fuck|cunt|shit|nigger|whore|slut|bitch|wank|faggot|piss|porn/;
const BY_CHANCE =
  /[st]wank|wankle|snigger|spiss|pissasphalt|pissoir|slutch|mishit|shit(?:ake|tah|tim|zu)|pornogra|pornocra/;

function inflected(word: string): string[] {
  const stem = word.replace(/(?<=[^aeiou])y$/, "i");
  const plurals = stem !== word || /(?:[sxz]|[cs]h)$/.test(word) ? [`${stem}es`] : [`${word}s`];
  if (word.endsWith("o")) plurals.push(`${word}es`);
  const degrees = stem === word ? [] : [`${stem}er`, `${stem}est`];
  const root = /[^aeiou][aeiou][gmptvz]$/.test(word) ? word + word.at(-1) : word.replace(/e$/, "");
  const tenses = VERBS.includes(word) ? [`${root}ed`, `${root}ing`, `${root}ings`] : [];
  return [word, ...plurals, ...degrees, ...tenses];
}

export function offensiveWords(english: readonly string[]): string[] {
  const kept = new Set([...HARMLESS.flatMap(inflected), ...LOOKALIKES]);
  const rated = Object.keys(cuss).filter((word) => cuss[word] === LIKELY && /^[a-z]+$/.test(word) && !kept.has(word));
  const built = english.filter((word) => ROOTS.test(word) && !BY_CHANCE.test(word));
  return [...[...rated, ...MORE].flatMap(inflected), ...built].filter((word) => !kept.has(word));
}
