//! Equations, their options and their errors.

use super::{baron, checked_value, quiet, refusal};

fn assert_checked(cases: &[(&str, &str)]) {
    for (arguments, value) in cases {
        assert_eq!(checked_value(&format!("crypt {arguments}")), *value, "{arguments}");
    }
}

#[test]
fn solves_known_puzzles() {
    assert_checked(&[
        ("'send + more == money'", "9567+1085=10652"),
        ("'TWO × TWO = THREE'", "138*138=19044"),
        ("'PI*R²=AREA'", "96*7^2=4704"),
        ("dudeney", "17*4=68;68+25=93"),
        ("SEND+MORE=MONEY --base 8", "impossible"),
        ("ABCDEF+GHIJK=LMNOPQ", "impossible"),
        ("SEND+MORE=MONEY --base 16 --count", "28"),
        ("SEND+MORE=MONEY --leading-zero --count", "25"),
        ("TWO+TWENTY=TWELVE+TEN --count", "800"),
        ("A+B=A --count", "9"),
        ("SALEM-PCEP=MAZE --count", "16"),
        ("EVE/DID=TALK/9999 --count", "2"),
    ]);
    for (arguments, value) in [
        ("barr", "99*99+199=10000"),
        ("berwick", "7375428413/125473=58781"),
        ("lonely-eight", "10020316/124=80809"),
        ("schuh", "179*224=40096"),
        ("NAUGHT^2=ZERO^3 --count", "1"),
        ("NORTH/SOUTH=EAST/WEST --count", "1"),
        ("A/BC+D/EF+G/HI=1 --count", "168"),
        (
            "GGNESGYBGBBNTA+YGSNRYIAUUBISP+PTUYRCRTALRGYT+NNISHEICYELUHL+ETTGACRGLRUYLP+BRUPONTGYSRGAR=CELPCPCBYLSONCU --base 16 --count",
            "1",
        ),
    ] {
        assert_eq!(quiet(arguments), value, "{arguments}");
    }
}

#[test]
fn arithmetic_is_the_usual_one() {
    assert_checked(&[
        ("'2+3*4^2=..'", "2+3*4^2=50"),
        ("'2^3^2=...'", "2^3^2=512"),
        ("'8-4-2=8/4/A*1'", "8-4-2=8/4/1*1"),
        ("-2^2+A=0", "-2^2+4=0"),
        ("'7/2*2=A'", "7/2*2=7"),
        ("'(1-8)%5=A'", "(1-8)%5=3"),
        ("'7%-5=A'", "7%-5=2"),
        ("'2^-2=1/A'", "2^-2=1/4"),
        ("'81^(3/4)=AB'", "81^(3/4)=27"),
        ("'2^(1/2)>A'", "impossible"),
        ("'(7/2)%2=A'", "impossible"),
        ("'0/A=0' --count", "9"),
        ("'1<A<=B<5' --count", "3"),
        ("'A≠3; A≥2' --count", "7"),
        ("'9^9^9>A' --count", "10"),
        ("'7^1000000007%10=A'", "7^1000000007%10=3"),
    ]);
}

#[test]
fn letters_are_of_any_script_case_and_normal_form() {
    assert_checked(&[
        ("удар+Удар=ДРАКА --count", "1"),
        ("我爱数学*9=学数爱我", "1089*9=9801"),
        ("fu\u{308}nf+FÜNF+ZWEI=ZWO\u{308}LF --count", "26"),
        ("ＳＥＮＤ＋MORE＝MONEY", "9567+1085=10652"),
        ("ς+σ+Σ=9", "3+3+3=9"),
        ("ß+ẞ=8", "4+4=8"),
        ("कि+क=17 --given कि=9", "9+8=17"),
    ]);
}

#[test]
fn options_restrict_the_digits() {
    assert_checked(&[
        ("A=. --count", "10"),
        ("A=. --count --dots-differ", "0"),
        ("A=7", "7=7"),
        ("A+1=. --only 2,3", "2+1=3"),
        ("TWO+TWO=FOUR --given o=4", "734+734=1468"),
        ("A+1=B --base 16 --given B=c", "B+1=C"),
        ("A+1=B --base 16 --given B=12", "B+1=C"),
        ("A+1=10 --base 36", "Z+1=10"),
        ("A+A=. --use 224", "2+2=4"),
        ("A+A=. --use 24", "impossible"),
        ("...+...=... --use 123456789 --count", "336"),
        ("A+01=3", "impossible"),
        ("A+01=3 --leading-zero", "2+01=3"),
    ]);
}

#[test]
fn nothing_overflows() {
    let dots = |count| ".".repeat(count);
    assert_eq!(quiet(&format!("{0}+{0}={0} --count", dots(10))), "32000000004000000000");
    let product = 123_456_789_123_456_789_u128 * 987_654_321_987_654_321;
    assert!(
        quiet(&format!("123456789123456789*987654321987654321={}", dots(36)))
            .ends_with(&format!("={product}"))
    );
    let [a, b] = ["A", "B"].map(|letter| letter.repeat(5_000));
    assert_checked(&[(&format!("{a}+{a}={b} --count"), "4")]);
    assert!(baron(&format!("crypt {a}+{a}={b}")).stdout.contains("abridged"));
}

#[test]
fn the_full_answer_says_whether_it_is_unique() {
    let unique = baron("crypt SEND+MORE=MONEY").stdout;
    assert!(
        unique.starts_with("The solution is unique") && unique.contains("1 0 6 5 2"),
        "{unique}"
    );
    assert!(baron("crypt TWO+TWO=FOUR").stdout.starts_with("The solution is not unique"));
    assert!(!baron("crypt SEND+MORE=MONEY --question").stdout.contains('9'));
}

#[test]
fn a_long_equation_breaks_between_its_words() {
    let shown = baron("crypt ABCDEFGHIJ*ABCDEFGHIJ=JIHGFEDCBAJIHGFEDCBA --question").stdout;
    assert!(shown.contains("\n  =JIHGFEDCBAJIHGFEDCBA\n"), "{shown}");
}

#[test]
fn a_long_list_is_the_same_on_any_number_of_threads() {
    let listed = |threads| quiet(&format!("ABC*DE=..... --all --base 12 --threads {threads}"));
    let lines = listed(1);
    assert_eq!(lines, listed(3));
    let different: std::collections::BTreeSet<&str> = lines.lines().collect();
    assert_eq!(different.len(), lines.lines().count());
    assert_eq!(different.len().to_string(), checked_value("crypt ABC*DE=..... --count --base 12"));
}

#[test]
fn gives_up_at_the_time_limit() {
    let output =
        baron("crypt ABCDEFGH*IJKLMNOP=QRSTUVWXYZ...... --base 36 --count --time-limit 50ms -q");
    assert_eq!((output.code, output.stdout.trim()), (3, "gave-up"));
}

#[test]
fn bad_input_names_its_cause() {
    let deep = format!("'{}A{}=1'", "(".repeat(5_000), ")".repeat(5_000));
    let (long, dotted) = (format!("A={}", "1".repeat(100_000)), format!("A={}", ".".repeat(1_000)));
    for (arguments, cause) in [
        ("SEND+MORE", "needs `=`"),
        ("SEND++MORE=MONEY", "missing"),
        ("'SEND MORE=MONEY'", "a sign is missing"),
        ("'2(A+B)=C'", "a sign is missing"),
        ("'(A+B=C'", "not closed"),
        ("'A+B)=C'", "never opened"),
        ("'A**2=B'", "`^`"),
        ("'A&B=C'", "`&`"),
        ("''", "no puzzle"),
        ("missing.txt", "cannot read"),
        ("A+9=B --base 8", "9 is not a digit in base 8"),
        ("A=B --base 37", "2 to 36"),
        ("A=B --base 258", "2 to 36"),
        ("A=B --only 1x", "--only"),
        ("A=B --given C=1", "not in the puzzle"),
        ("A=B --given A=10", "not a digit"),
        ("A=B --given A=1,a=2", "two different"),
        ("A=B --terms 3", "--make"),
        ("A=B --count --all", "cannot be used"),
        ("'9^9^9=9^9^9+A'", "limit"),
        (&deep, "limit"),
        (&long, "limit"),
        (&dotted, "limit"),
    ] {
        let message = refusal(&format!("crypt {arguments}"));
        assert!(message.contains(cause), "{arguments:.40}: {message}");
    }
}

#[test]
fn the_dotless_i_is_a_letter_of_its_own() {
    assert_checked(&[("iki+iri=kır", "494+484=978"), ("IKI+iri=Kır", "494+484=978")]);
}

#[test]
fn ampersands_join_equations() {
    assert_checked(&[("'A+A=B && B*B=CD' --count", &quiet("'A+A=B; B*B=CD' --count"))]);
}

#[test]
fn abundant_solutions_are_counted_without_being_met() {
    for (words, count) in [
        ("A+B+C+D+E+F=G+H+I+J+K+L --base 16", "20780582400"),
        ("....*....=........", "66965113"),
        ("AB......+CD......=EF...... --dots-differ", "223779808"),
    ] {
        assert_eq!(super::answer(&format!("crypt {words} --count"))["value"], count);
    }
    super::checked_value("crypt ABCD+EFGH=IJKL --base 15 --count");
}
