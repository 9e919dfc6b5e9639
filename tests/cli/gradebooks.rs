//! From a platform's download to the file that it takes back.

use serde_json::json;

use crate::handins::{DOUBLE, HALF_RIGHT, SQUARE, course, marks};
use crate::needs;
use crate::support::{Desk, zip_of};

const CANVAS: &str = "Student,ID,SIS User ID,SIS Login ID,Section,Quiz (7),Homework 1 (8),Current Score\r\n\
    ,,,,,,Manual Posting,\r\n    Points Possible,,,,,5.00,15.00,(read only)\r\n\
    \"One, Student\",11,001,s1,A,4.00,,80\r\n\"Two, Student\",12,002,s2,A,EX,3.00,80\r\n\"Three, Student\",13,003,s3,A,EX,,80\r\n\
    \"Four, Student\",14,004,s4,B,,EX,80\r\n\"Five, Student\",15,005,s5,B,,7.50,80\r\n\"Student, Test\",19,,0f0f,B,,,\r\n";
const UPLOAD: &str = "--roster roster.csv --report gradebook=up.csv";

fn canvas_class() -> Desk {
    let desk = course();
    desk.write("roster.csv", CANVAS);
    let helped = b"from helper import f\ndef double(n): return f(n)";
    let files: [(&str, &[u8]); 6] = [
        ("onestudent_LATE_11_901_doubling-0b1f6c1e-52c7-4c0e-9d0a-3f1b2a7c9e11.py", helped),
        ("onestudent_LATE_11_902_helper-2.py", b"def f(n): return 2 * n"),
        ("onestudent_LATE_11_903_squaring-1.py", SQUARE.as_bytes()),
        ("twostudent_12_904_scan.pdf", b"%PDF"),
        ("fivestudent_15_905_hw.py", HALF_RIGHT.as_bytes()),
        ("studenttest_19_906_hw.py", DOUBLE.as_bytes()),
    ];
    desk.write("class.zip", zip_of(&files));
    desk
}

#[test]
fn canvas_gets_one_column_in_which_no_other_mark_can_change() {
    needs!("python");
    let desk = canvas_class();
    let grade = "grade class.zip --problem doubling=30 --problem squaring";
    desk.judge(&format!("{grade} {UPLOAD}")).exits(2).says("--column with one of `Quiz (7)`, `Homework 1 (8)`");
    desk.judge(&format!("{grade} --report gradebook=up.csv")).exits(2).says("--roster");
    let outcome = desk.judge(&format!("{grade} {UPLOAD} --column homework1 --feedback fb --json")).exits(3);
    let due = "Student,ID,SIS User ID,SIS Login ID,Section,Homework 1 (8)\nPoints Possible,,,,,15.00\n\
        \"One, Student\",11,001,s1,A,15\n\"Two, Student\",12,002,s2,A,3.00\n\"Three, Student\",13,003,s3,A,0\n\
        \"Four, Student\",14,004,s4,B,EX\n\"Five, Student\",15,005,s5,B,5.63\n";
    assert_eq!(desk.read("up.csv"), due);
    let students = outcome.json()["students"].clone();
    let late: Vec<_> = students.as_array().unwrap().iter().filter(|student| student["late"] == true).collect();
    assert!(late.len() == 1 && late[0]["name"] == "One, Student" && late[0]["max_score"] == 40, "{late:?}");
    assert!(desk.read("fb/onestudent_11.txt").starts_with("One, Student  40 / 40, late"));

    for shard in 1..=2 {
        desk.judge(&format!("{grade} --roster roster.csv --shard {shard}/2 --report json={shard}.json"));
    }
    desk.judge("merge 1.json 2.json --column Homework-1 --report gradebook=merged.csv").exits(3);
    assert_eq!(desk.read("merged.csv"), due);
}

#[test]
fn a_mark_that_is_there_is_not_made_a_zero_for_absence() {
    needs!("python");
    let desk = course();
    desk.write("roster.csv", CANVAS);
    desk.write("class/onestudent_11_901_a.py", DOUBLE);
    desk.judge(&format!("grade class --problem doubling {UPLOAD} --column Homework1"))
        .exits(3)
        .says("has the mark 7.50");
    assert!(desk.read("up.csv").ends_with("s5,B,7.50\n"));
}

#[test]
fn canvas_hides_who_else_is_in_a_group_and_who_is_anonymous() {
    needs!("python");
    let roster = "Student,ID,SIS Login ID,Section,Team\nAnn Lee,1,a,A,Red Team\nBo Park,2,b,A,Red Team\nCy Diaz,3,c,A,Blue Team\n";
    for (file, heading, code, due) in [
        ("redteam_2_7_a.py", "Other", 3, json!({"Ann Lee": [null], "redteam": [10], "Cy Diaz": [null]})),
        ("redteam_2_7_a.py", "Group", 0, json!({"Ann Lee": [10], "Bo Park": [10], "Cy Diaz": [0]})),
        (
            "anon_x9_7_a.py",
            "Other",
            3,
            json!({"Ann Lee": [null], "Bo Park": [null], "Cy Diaz": [null], "anon_x9": [10]}),
        ),
    ] {
        let desk = course();
        desk.write("roster.csv", roster.replacen("Team", heading, 1));
        desk.write(&format!("class/{file}"), DOUBLE);
        assert_eq!(marks(&desk.judge("grade class --problem doubling --roster roster.csv --json").exits(code)), due);
    }
}

#[test]
fn moodle_gets_its_worksheet_back_in_any_language_and_without_comments() {
    needs!("python");
    let desk = course();
    let time = "\"Montag, 4. Januar 2027, 09:15\"";
    desk.write("roster.csv", format!(
        "\u{feff}ID;Vollständiger Name;E-Mail-Adresse;Status;Gruppe;Bewertung;Bestwertung;Änderbar;Zuletzt geändert (Abgabe);Zuletzt geändert (Bewertung);Feedback\n\
         Teilnehmer/in5;Änne Eins;a@example.org;Abgegeben - 2 Stunden später;Team A;;12,50;Ja;{time};-;gut\n\
         Teilnehmer/in6;می\u{200c}نا Zwei;b@example.org;Abgegeben - 2 Stunden später;Team A;;12,50;Ja;{time};-;\n\
         Teilnehmer/in7;Cy Drei;c@example.org;Keine Abgabe;Team B;;12,50;Ja;-;-;\n\
         Teilnehmer/in8;Di Vier;d@example.org;Abgegeben;Team C;9,00;12,50;Ja;{time};{time};\n"
    ));
    // The group's id is also that of a student outside it.
    desk.write("class.zip", zip_of(&[("Team A_7_assignsubmission_file/a.py", HALF_RIGHT.as_bytes())]));
    desk.judge(&format!("grade class.zip --problem doubling {UPLOAD}"))
        .exits(3)
        .says("Änne Eins (Team A, late)")
        .says("download them all again");
    let due = format!(
        "ID,Vollständiger Name,E-Mail-Adresse,Bewertung,Bestwertung,Zuletzt geändert (Abgabe),Zuletzt geändert (Bewertung)\n\
         Teilnehmer/in5,Änne Eins,a@example.org,6.25,\"12,50\",{time},-\nTeilnehmer/in6,می\u{200c}نا Zwei,b@example.org,6.25,\"12,50\",{time},-\n\
         Teilnehmer/in7,Cy Drei,c@example.org,0,\"12,50\",-,-\nTeilnehmer/in8,Di Vier,d@example.org,\"9,00\",\"12,50\",{time},{time}\n"
    );
    assert_eq!(desk.read("up.csv"), due);

    desk.write("roster.csv", "Identifier,Status,Grade,Maximum Grade,Last modified (grade)\nParticipant 5,Submitted,,10,-\nParticipant 7,No submission,,10,-\n");
    desk.write("class.zip", zip_of(&[("Participant_5_assignsubmission_file/a.py", DOUBLE.as_bytes())]));
    desk.judge(&format!("grade class.zip --problem doubling {UPLOAD}")).exits(0);
    assert!(desk.read("up.csv").ends_with("Participant 5,10,10,-\nParticipant 7,0,10,-\n"));
}

#[test]
fn names_are_matched_where_only_one_fits_and_come_back_as_they_were() {
    needs!("python");
    let desk = course();
    let rows = [
        "Mary Jane Smith,1001",
        "Jonas Müller,1002",
        "Kim Park,4512",
        "अनिल कुमार,1004",
        "สมชาย ใจดี,1005",
        "John Doe,1006",
    ];
    let roster = format!("Nom,Matricule\n{}\n", rows.join("\n"));
    desk.write("roster.csv", &roster);
    for name in ["Mary Smith", "Mueller Jonas", "004512", "अनिल कुमार", "สมชาย ใจดี 1005", "Jon Doe"]
    {
        desk.write(&format!("class/{name}/a.py"), DOUBLE);
    }
    let grade = format!("grade class --problem doubling {UPLOAD}");
    desk.judge(&grade).exits(3).says("Jon Doe (perhaps John Doe)").says("अनिल कुमार");
    assert_eq!(desk.read("up.csv"), format!("Nom,Matricule,total\n{},\n", rows.join(",10\n")));
    desk.write("roster.csv", b"Name\nJos\xe9\n");
    desk.judge(&grade).exits(2).says("CSV UTF-8");
}

#[test]
fn an_appeal_shows_one_student_in_full_and_replaces_no_report() {
    needs!("python");
    let desk = canvas_class();
    let grade = "grade class.zip --roster roster.csv --report csv=g.csv --report json=g.json";
    desk.judge(grade).exits(3);
    let whole = [desk.read("g.csv"), desk.read("g.json")];
    for name in ["15", "005", "S5", "fivestudent", "Five,Student"] {
        let outcome = desk
            .judge(&format!("{grade} --student {name}"))
            .exits(0)
            .says("10 expected, 6 given")
            .says("left as it is");
        assert!(!outcome.stdout.contains("onestudent"));
    }
    assert_eq!([desk.read("g.csv"), desk.read("g.json")], whole);
    desk.judge(&format!("{grade} --student fivestudnet")).exits(2).says("did you mean `fivestudent`");
    desk.judge("grade class.zip --problem doubling=4 --compare g.json")
        .says("maximum of doubling changed from 10 to 4")
        .says("squaring is only in the earlier");
}

#[test]
fn no_two_students_share_a_feedback_file() {
    needs!("python");
    let desk = course();
    let names = ["Ann", "ann", "ann-2", "a:b", "a?b"];
    for name in names {
        desk.write(&format!("class/{name}/a.py"), DOUBLE);
    }
    desk.judge("grade class --problem doubling --feedback fb").exits(0);
    desk.judge("grade class --problem doubling --feedback fb --student ann").exits(0);
    let files = std::fs::read_dir(desk.path("fb"))
        .unwrap()
        .map(|entry| std::fs::read_to_string(entry.unwrap().path()).unwrap());
    let mut owners: Vec<String> = files.map(|text| text.split(' ').next().unwrap().to_owned()).collect();
    owners.sort();
    assert_eq!(owners, ["Ann", "a:b", "a?b", "ann", "ann-2"]);
    assert!(desk.read("fb/ann-2.txt").starts_with("ann-2 "));
}

#[test]
fn a_platforms_file_is_known_after_a_spreadsheet_has_added_to_it() {
    needs!("python");
    let desk = course();
    let upload = |folder: &str, roster: &str| {
        desk.write("roster.csv", roster);
        desk.judge(&format!("grade {folder} --problem doubling {UPLOAD}"))
    };
    desk.write("canvas/leeann_11_901_a.py", DOUBLE);
    upload("canvas", ",student,id,sis user id,HW (8)\n,Points Possible,,,4\n,\"Lee, Ann\",11,001,\n,Total,,,4\n")
        .exits(0);
    assert_eq!(desk.read("up.csv"), "student,id,sis user id,HW (8)\nPoints Possible,,,4\n\"Lee, Ann\",11,001,4\n");

    desk.write("moodle/Ann Lee_5_assignsubmission_file/a.py", DOUBLE);
    let heading = "Identifier,Full name,Grade,Maximum Grade\n";
    upload("moodle", &format!("{heading}Participant 5,Ann Lee,,4\nParticipant 6,Bo Park,,4\nTotal,,,8\n")).exits(0);
    assert_eq!(desk.read("up.csv"), format!("{heading}Participant 5,Ann Lee,4,4\nParticipant 6,Bo Park,0,4\n"));
    upload("moodle", "Maximum Grade,Grade,Full name,Identifier\n4,,Ann Lee,Participant 5\n")
        .exits(2)
        .says("were moved");
    upload("moodle", heading).exits(2).says("lists no students");
}

#[test]
fn a_name_with_two_readings_goes_to_no_one_by_chance() {
    needs!("python");
    let grade = |roster: &str, files: &[&str]| {
        let desk = course();
        desk.write("roster.csv", roster);
        for file in files {
            desk.write(&format!("class/{file}"), DOUBLE);
        }
        desk.judge(&format!("grade class --problem doubling {UPLOAD}"));
        let marks = |row: &str| row.rsplit(',').next().unwrap().to_owned();
        desk.read("up.csv").lines().skip(1).map(marks).collect::<Vec<_>>().join("|")
    };
    assert_eq!(grade("Last name,First name\nLi,Wei\nWei,Li\n", &["Wei Li/a.py"]), "|");
    assert_eq!(grade("Last name,First name\nSmith,John Paul\nWei,Li\n", &["John Smith/a.py"]), "10|0");
    assert_eq!(grade("login\nann\nbob\ncyd\n", &["ann/a.py", "ann/bob/a.py"]), "10||0");

    let canvas = |[first, second]: [&str; 2]| {
        format!(
            "Student,ID,SIS User ID,Group,HW (8)\nPoints Possible,,,,4\nBo Bee,12,b,{first},\nDi Dee,14,d,{second},\nEd,15,e,,N/A\n"
        )
    };
    assert_eq!(grade(&canvas(["", ""]), &["team_12_14_901_a.py"]), "4|||N/A");
    assert_eq!(grade(&canvas(["Team_11", "Team_12"]), &["team_12_14_901_a.py"]), "4|0|4|N/A");
    assert_eq!(grade(&canvas(["Team_11", "Team_12"]), &["team_12_LATE_14_901_a.py"]), "4|0|4|N/A");
    assert_eq!(grade(&canvas(["", ""]), &["bobee_12_14_1_a.py"]), "4|4|0|N/A");

    let moodle = "Identifier,Full name,Status,Grade,Maximum Grade\n\
        Participant 5,Ann Lee,Submitted,,4\nParticipant 6,Bo Bee,No submission - Extension granted until: 8 January 2027,,4\n";
    let desk = course();
    desk.write("roster.csv", moodle);
    desk.write("class/Ann Lee_5_assignsubmission_file/a.py", DOUBLE);
    desk.judge("grade class --problem doubling --roster roster.csv --sources src").exits(3).says("have an extension");
    desk.write("other/Ann Lee_9_assignsubmission_file/a.py", DOUBLE);
    desk.judge("grade other --problem doubling --roster roster.csv").exits(3).says("that of this assignment?");
    desk.judge("grade other --problem doubling --sources src").exits(2).says("not in this class");
}
