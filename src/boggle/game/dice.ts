import { checkString } from "../../base/given.js";
import { InputError } from "../../base/input-error.js";
import { quoted } from "../../base/phrases.js";

/** The dice of each edition, from players' listings. A capital starts a face, and # is a block. */
const LISTINGS: Readonly<Record<string, string>> = {
  "classic-4x4": `
    AACIOT ABILTY ABJMOQu ACDEMP ACELRS ADENVZ AHMORS BFIORX DENOSW DKNOTU EEFHIY EGINTV EGKLUY
    EHINPS ELPSTU GILRUW`,
  "modern-4x4": `
    AAEEGN ABBJOO ACHOPS AFFKPS AOOTTW CIMOTU DEILRX DELRVY DISTTY EEGHNW EEINSU EHRTVW EIOSST
    ELRTTY HIMNQuU HLNNRZ`,
  "big-1979": `
    AAAFRS AAEEEE AAFIRS ADENNN AEEEEM AEEGMU AEGMNN AFIRSY BJKQuXZ CCENST CEIILT CEILPT CEIPST
    DDHNOT DHHLOR DHHLOR DHLNOR EIIITT EMOTTT ENSSSU FIPRSY GORRVW IPRRRY NOOTUW OOOTTU`,
  "master-1993": `
    AAAFRS AAEEEE AAFIRS ADENNN AEEEEM AEEGMU AEGMNN AFIRSY BJKQuXZ CCNSTW CEIILT CEILPT CEIPST
    DDLNOR DHHLOR DHHNOT DHLNOR EIIITT EMOTTT ENSSSU FIPRSY GORRVW HIPRRY NOOTUW OOOTTU`,
  "big-2011": `
    AAAFRS AAEEEE AAFIRS ADENNN AEEEEM AEEGMU AEGMNN AFIRSY AnErHeInQuTh BBJKXZ CCENST CEIPST DDHNOT
    DHHLOR DHHNOW DHLNOR EIIITT EIILST EILPST EMOTTT ENSSSU GORRVW IPRSYY NOOTUW OOOTTU`,
  "super-big-6x6": `
    AAAFRS AAEEEE AAEEOO AAFIRS ABDEIO ADENNN AEEEEM AEEGMU AEGMNN AEILMN AEINOU AFIRSY AnErHeInQuTh
    BBJKXZ CCENST CDDLNN CEIITT CEIPST CFGNUY DDHNOT DHHLOR DHHNOW DHLNOR EHILRS EIILST EILPST
    EIO### EMOTTT ENSSSU GORRVW HIRSTV HOPRST IPRSYY JKQuWXZ NOOTUW OOOTTU`,
};

export const DICE_SET_NAMES: readonly string[] = Object.keys(LISTINGS);

/** The dice of a set, each as its six faces. Their number is a square. */
export function diceSet(name: string): string[][] {
  if (!DICE_SET_NAMES.includes(checkString(name, "option", "a dice set's name"))) {
    throw new InputError("option", `no dice set is named ${quoted(name)}; there are ${DICE_SET_NAMES.join(", ")}`);
  }
  const dice = LISTINGS[name].trim().split(/\s+/);
  return dice.map((die) => die.split(/(?=[A-Z#])/).map((face) => face.toLowerCase()));
}
