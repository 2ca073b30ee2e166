// The labels behind the offensive words. They are model-labelled, by one rule: a word is out if most people would take it
// first as a slur, as swearing, or as crude talk of sex. Mild insults and the names of body parts stay.

const wordsOf = (text: string): string[] => text.trim().split(/\s+/);

/** In a published list, but mostly met in a harmless, a mild or a plain sense. */
export const HARMLESS = wordsOf(`
  anal anus autoerotic balls bareback barf bastinado beanbag bestial bestiality bimbos bloody bluegum bogan bondage bong
  booby boody boonie boonies booty bosch bosche breasts bule bum bung bunga bunghole busty butt cawk chug chunky cialis
  cipa clansman clansmen clanswoman clanswomen clitoris cockfight cocky commie coondog coprophilia cox cumquat dahmer
  diddle dink dipstick dix doggin dogging domination dong doodoo dope duche dumb ejaculate ejaculated ejaculating
  ejaculation ero erotic erotism escort eunuch evl faeces fagot fecal figging fingering flange floo fu gables gangsta
  geez geezer geni genitals gora grope gubs gummer guro hadji haji hajji hapa hardcore hell hillbillies hillbilly ho
  hoar hoare hobo hoer hoes homoerotic honkers hork hoser humping idiot incest intercourse jeez jig jigger jiggy kimchis
  kinky knob knobbing kumquat kwa labia limy lolita looser loser lovemaking lowlife lust lusting mams masochist moron
  muff muncher muther nazi neonazi nigers niggard niggarded niggarding niggardliness niggle niggled niggling nip nipple
  nob nsfw nude nudger nudity nymphomania orga orgasm orgy paedophile pansies pansy panti panty pawn payo pedophile
  pegging penis piker playboy pollock pom poo poop pooper pooping pornography pube pud puke puss quickie rectum redleg
  reefer rere rigger rimming sadis sadism sadist santorum scallywag scat scissoring screwing scrotum semen sex sexed
  sexing sexo sexual sexuality sexually sexy shav shota shrimping skeet slave slimeball sloper slopy smegma snatch
  snowballing sooty spit spitter spunk spunky squinty strappado stringer stupid suck sucker swallower swastika swinger
  tang teets teste testical testicle threesome throating tinker topless tribadism triplex tuckahoe tushy twinkie uck
  undressing usama vagina viagra vibrator vomit voyeur vulva weenie weewee welfare whacker whiz whop wn wuss xx xxx yank
  zoophilia`);

/** WordNet marks every sense of these, though the words are mild, or it only speaks of offensive words there. */
export const MILD = wordsOf(`
  bowdleriser bowdlerizer effeminacy effeminateness expurgator gamin peeing placeman placeseeker ragtag riffraff runt
  unmanliness womanishness`);

/** Found by reading, among them all the words of up to five letters, and all those on the daily boards of 2027. */
export const MORE = wordsOf(`
  abo apeshit arseholed arsewipe arsey asswipe ballsack bastard batshit bellend biach binghi bint bitch bitchily
  bitchiness blackamoor blackfellow boink boob boobie buckra bullshitter bumboy bumsucker bumsucking chickenshit cholo
  cissy clit clusterfuck cock cocksucking cockteaser cockup cooch cooter cooze cunnilingus damn dick didakai didakei
  diddicoy didicoi didicoy dikey dildo dogshit douchebag dumbass dumbshit dyke dykey dykon eyetie fag faggoty faggy frig
  fuckable fuckface fuckup fuckwit gimp gimpy gippy gipsy gism gobshite goddam golliwogg gollywog gooley goolie gooly
  goy goyim gringa gubbah halfbreed hardass hebe honkie hoor horny hottentot jaap jackshit jerkoff jewie jissom kanaka
  knobhead kraut ladyboy lardass lezza lezzie lezzy merde mick mindfuck minge moffie mongolism mongoloid mulatta
  mulattress munter muntu nancy niggerish niggery nitchie nooky nork octaroon octoroon ofay paedo papist ponce poncey
  poncy pooftah poofy poonce poove poovy porn porno pouftah poufter punaani punaany punani pussy quadroon quarteroon
  quintroon rape rapist schvartze shag sheeny shegetz shicksa shikse shirtlifter shit shitbag shithole shitless shitload
  shitstorm shittily shittiness shtup siwash skimo sluttish smartarsed smartass sodomite soutie spaz spazz squawman
  stiffie stiffy taig tit todger turd umlungu wanky whoredom whoremaster whoremonger whoreson whorish woofter zambo`);

/** Made from an offensive word in a way that no rule gives. */
export const DERIVED = wordsOf(`
  badass badassed ballock ballocks bastardly bastardry bollix bollox chavette chavtastic chavvy cissified cunnilinctus
  damndest damnedest dikier dikiest dildoe dominatrices dykier dykiest faggery feckin fellation fellator fellatrices
  fellatrix frigger gipper gipsied gipsying goddammit goddamndest goddamnedest goyisch gypper gypping gypsied gypsying
  hornily horniness jewing masturbator masturbatory monged nancified negrohead negroidal papish papisher papistic
  papistical papistically papistry perve pervy poovery popish popishly retardate shaggable shikseh shkotzim shortarse
  sissified skanker smartarse smuttily smutty sodomist sodomitic sodomitical sodomitically titted whorishly wiseass`);

/** Those that are verbs too. Any word may be a noun, and one that ends in y an adjective. */
export const VERBS = wordsOf(`
  arse ballocks bitch boink bollix bollock bollocks bollox bugger bullshit crap damn dick fag feck felch fellate frig
  fuck gangbang gip goddam goddamn gyp masturbate nigger perv pimp piss ponce poonce rape shag shit shite shtup siwash
  skank sodomise sodomize spaz spazz wank whore`);

/** These look like forms of offensive words, but are other words. */
export const LOOKALIKES = wordsOf(`
  boobish chinkier chinkiest cockish craps cushiness cushinesses fagged gooky jiggish slantier slantiest slanty tittish`);

/** Their senses speak of sex in passing, or are the plain and usual ones, so the rules of crude.ts pass over them. */
export const PLAIN = wordsOf(`
  altered assault bacchanal bisexuality breast breed castrate castration celibate chaste continent debauch emasculate
  emasculation fertilise fertilize foreskin fornication hammerhead hunk impotence impotency impotent incubus inseminate
  insemination loggerhead lust mate prepuce prostitute racket rut seduce sex spanker street virile virility`);
