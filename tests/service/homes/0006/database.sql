BEGIN TRANSACTION;
CREATE TABLE actions (
	id INTEGER NOT NULL, 
	assignment_id INTEGER NOT NULL, 
	student_id INTEGER, 
	by_id INTEGER, 
	at DATETIME NOT NULL, 
	what TEXT NOT NULL, 
	reason TEXT NOT NULL, 
	CONSTRAINT pk_actions PRIMARY KEY (id), 
	CONSTRAINT fk_actions_assignment_id FOREIGN KEY(assignment_id) REFERENCES assignments (id) ON DELETE CASCADE, 
	CONSTRAINT fk_actions_by_id FOREIGN KEY(by_id) REFERENCES users (id) ON DELETE SET NULL, 
	CONSTRAINT fk_actions_student_id FOREIGN KEY(student_id) REFERENCES users (id) ON DELETE CASCADE
);
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0006');
CREATE TABLE assignment_files (
	id INTEGER NOT NULL, 
	assignment_id INTEGER NOT NULL, 
	location TEXT NOT NULL, 
	sha256 TEXT NOT NULL, 
	size BIGINT NOT NULL, 
	CONSTRAINT pk_assignment_files PRIMARY KEY (id), 
	CONSTRAINT fk_assignment_files_assignment_id FOREIGN KEY(assignment_id) REFERENCES assignments (id) ON DELETE CASCADE, 
	CONSTRAINT uq_assignment_files_assignment_id_location UNIQUE (assignment_id, location)
);
CREATE TABLE assignments (
	id INTEGER NOT NULL, 
	course_id INTEGER NOT NULL, 
	slug TEXT NOT NULL, 
	title TEXT NOT NULL, 
	description TEXT NOT NULL, 
	deadline DATETIME, 
	slip_days INTEGER NOT NULL, 
	instant_findings BOOLEAN NOT NULL, 
	released_at DATETIME, 
	created_at DATETIME NOT NULL, 
	simulated_data BOOLEAN NOT NULL, 
	starter_sha256 TEXT, 
	reference_id TEXT, 
	revision INTEGER NOT NULL, 
	options TEXT NOT NULL, 
	rubric TEXT NOT NULL, 
	materials TEXT NOT NULL, 
	CONSTRAINT pk_assignments PRIMARY KEY (id), 
	CONSTRAINT fk_assignments_course_id FOREIGN KEY(course_id) REFERENCES courses (id) ON DELETE CASCADE, 
	CONSTRAINT uq_assignments_course_id_slug UNIQUE (course_id, slug)
);
INSERT INTO "assignments" VALUES(1,1,'hw','Homework','',NULL,3,0,NULL,'2027-01-02 17:12:03.563702',0,NULL,NULL,0,'{"rules_off": [], "time_column": null, "unit_column": null, "sensitive_columns": [], "background_columns": [], "supplied_files": [], "starter_text": [], "environments": [], "limits": {"seconds": 300.0, "memory_mb": 4096, "processes": 32, "disk_mb": 2048, "output_kb": 20480}, "comparison": "off", "challengers": []}','{"scale": "points", "one_from": 0.3, "two_from": 0.8, "problems": [{"id": "analysis", "title": "The analysis", "parts": [{"id": "analysis", "title": "", "starts_at": "", "whole_notebook": true, "criteria": [{"id": "runs", "title": "It runs", "points": 20.0, "comments": [], "kind": "runs"}, {"id": "claim-reproduces", "title": "The claim reproduces", "points": 20.0, "comments": [], "kind": "claim"}, {"id": "data-rules", "title": "Where did the data come from, and who is missing?", "points": 15.0, "comments": [], "kind": "flaws", "rules": [], "clusters": ["data"], "per_rule": 5.0, "warning_share": 0.5, "or_acknowledged": false}, {"id": "model-rules", "title": "Was the model scored on data it had never seen?", "points": 15.0, "comments": [], "kind": "flaws", "rules": [], "clusters": ["model"], "per_rule": 5.0, "warning_share": 0.5, "or_acknowledged": false}, {"id": "signal-rules", "title": "Is the signal real, or one knob the analyst turned?", "points": 15.0, "comments": [], "kind": "flaws", "rules": [], "clusters": ["signal"], "per_rule": 5.0, "warning_share": 0.5, "or_acknowledged": false}, {"id": "claim-rules", "title": "A causal effect, or two things that move together?", "points": 15.0, "comments": [], "kind": "flaws", "rules": [], "clusters": ["claim"], "per_rule": 5.0, "warning_share": 0.5, "or_acknowledged": false}]}]}]}','{"starter": null, "key": [], "reference_report": null, "reference_notebook": null}');
CREATE TABLE browser_sessions (
	id INTEGER NOT NULL, 
	user_id INTEGER NOT NULL, 
	secret_hash TEXT NOT NULL, 
	role TEXT NOT NULL, 
	framed_by JSON NOT NULL, 
	created_at DATETIME NOT NULL, 
	expires_at DATETIME NOT NULL, 
	CONSTRAINT pk_browser_sessions PRIMARY KEY (id), 
	CONSTRAINT fk_browser_sessions_user_id FOREIGN KEY(user_id) REFERENCES users (id) ON DELETE CASCADE, 
	CONSTRAINT uq_browser_sessions_secret_hash UNIQUE (secret_hash)
);
CREATE TABLE canvas_attempts (
	link_id INTEGER NOT NULL, 
	user_id INTEGER NOT NULL, 
	number INTEGER NOT NULL, 
	submitted_at DATETIME NOT NULL, 
	refusal TEXT NOT NULL, 
	CONSTRAINT pk_canvas_attempts PRIMARY KEY (link_id, user_id, number), 
	CONSTRAINT fk_canvas_attempts_link_id FOREIGN KEY(link_id) REFERENCES lms_links (id) ON DELETE CASCADE, 
	CONSTRAINT fk_canvas_attempts_user_id FOREIGN KEY(user_id) REFERENCES users (id) ON DELETE CASCADE
);
CREATE TABLE canvas_connections (
	course_id INTEGER NOT NULL, 
	url TEXT NOT NULL, 
	canvas_course_id TEXT NOT NULL, 
	encrypted_token TEXT NOT NULL, 
	root_account_uuid TEXT NOT NULL, 
	CONSTRAINT pk_canvas_connections PRIMARY KEY (course_id), 
	CONSTRAINT fk_canvas_connections_course_id FOREIGN KEY(course_id) REFERENCES courses (id) ON DELETE CASCADE
);
CREATE TABLE comparisons (
	report_id INTEGER NOT NULL, 
	input_sha256 TEXT, 
	refits TEXT, 
	CONSTRAINT pk_comparisons PRIMARY KEY (report_id), 
	CONSTRAINT fk_comparisons_report_id FOREIGN KEY(report_id) REFERENCES reports (id) ON DELETE CASCADE
);
CREATE TABLE confirmations (
	id TEXT NOT NULL, 
	sealed_set_id TEXT NOT NULL, 
	submission_id TEXT NOT NULL, 
	function TEXT NOT NULL, 
	metric TEXT NOT NULL, 
	pass_mark DOUBLE NOT NULL, 
	idempotency_key TEXT, 
	registered_at DATETIME NOT NULL, 
	status TEXT NOT NULL, 
	reason TEXT NOT NULL, 
	score TEXT, 
	CONSTRAINT pk_confirmations PRIMARY KEY (id), 
	CONSTRAINT fk_confirmations_sealed_set_id FOREIGN KEY(sealed_set_id) REFERENCES sealed_sets (id) ON DELETE CASCADE, 
	CONSTRAINT fk_confirmations_submission_id FOREIGN KEY(submission_id) REFERENCES submissions (id) ON DELETE CASCADE
);
CREATE TABLE courses (
	id INTEGER NOT NULL, 
	slug TEXT NOT NULL, 
	title TEXT NOT NULL, 
	time_zone TEXT NOT NULL, 
	slip_days INTEGER NOT NULL, 
	created_at DATETIME NOT NULL, 
	CONSTRAINT pk_courses PRIMARY KEY (id), 
	CONSTRAINT uq_courses_slug UNIQUE (slug)
);
INSERT INTO "courses" VALUES(1,'stats','stats','UTC',7,'2027-01-02 17:12:03.467512');
CREATE TABLE decisions (
	id INTEGER NOT NULL, 
	submission_id TEXT NOT NULL, 
	criterion TEXT NOT NULL, 
	points DOUBLE, 
	out_of DOUBLE NOT NULL, 
	comment TEXT NOT NULL, 
	reason TEXT NOT NULL, 
	by_id INTEGER, 
	at DATETIME NOT NULL, 
	CONSTRAINT pk_decisions PRIMARY KEY (id), 
	CONSTRAINT fk_decisions_by_id FOREIGN KEY(by_id) REFERENCES users (id) ON DELETE SET NULL, 
	CONSTRAINT fk_decisions_submission_id FOREIGN KEY(submission_id) REFERENCES submissions (id) ON DELETE CASCADE
);
CREATE TABLE dismissals (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	assignment_id INTEGER NOT NULL, 
	submission_id TEXT, 
	rule TEXT NOT NULL, 
	finding TEXT, 
	reason TEXT NOT NULL, 
	by_id INTEGER, 
	at DATETIME NOT NULL, 
	CONSTRAINT fk_dismissals_assignment_id FOREIGN KEY(assignment_id) REFERENCES assignments (id) ON DELETE CASCADE, 
	CONSTRAINT fk_dismissals_by_id FOREIGN KEY(by_id) REFERENCES users (id) ON DELETE SET NULL, 
	CONSTRAINT fk_dismissals_submission_id FOREIGN KEY(submission_id) REFERENCES submissions (id) ON DELETE CASCADE
);
CREATE TABLE entries (
	assignment_id INTEGER NOT NULL, 
	user_id INTEGER NOT NULL, 
	extension DATETIME, 
	chosen_id TEXT, 
	override DOUBLE, 
	submission_id TEXT, 
	versions INTEGER NOT NULL, 
	days_late INTEGER, 
	too_late BOOLEAN NOT NULL, 
	slip_days INTEGER NOT NULL, 
	tally TEXT, 
	breakdown TEXT, 
	released_points DOUBLE, 
	released_maximum DOUBLE, reopened BOOLEAN DEFAULT 0 NOT NULL, 
	CONSTRAINT pk_entries PRIMARY KEY (assignment_id, user_id), 
	CONSTRAINT fk_entries_assignment_id FOREIGN KEY(assignment_id) REFERENCES assignments (id) ON DELETE CASCADE, 
	CONSTRAINT fk_entries_chosen_id FOREIGN KEY(chosen_id) REFERENCES submissions (id) ON DELETE SET NULL, 
	CONSTRAINT fk_entries_submission_id FOREIGN KEY(submission_id) REFERENCES submissions (id) ON DELETE SET NULL, 
	CONSTRAINT fk_entries_user_id FOREIGN KEY(user_id) REFERENCES users (id) ON DELETE CASCADE
);
INSERT INTO "entries" VALUES(1,2,NULL,NULL,NULL,'e645111c-792a-44ff-b6c0-68c491f6c3ff',1,0,0,0,'{"total": 92.5, "provisional": 92.5, "open_problems": [], "execution_status": "ok", "refused": false, "verdict": "overstated", "flagged_rules": ["group-leak", "no-uncertainty"], "unanswered": []}','{"points": {"runs": 20.0, "claim-reproduces": 20.0, "data-rules": 15.0, "model-rules": 10.0, "signal-rules": 12.5, "claim-rules": 15.0}, "missed": {}}',NULL,NULL,0);
CREATE TABLE erasures (
	course_id INTEGER NOT NULL, 
	fingerprint TEXT NOT NULL, 
	at DATETIME NOT NULL, 
	CONSTRAINT pk_erasures PRIMARY KEY (course_id, fingerprint), 
	CONSTRAINT fk_erasures_course_id FOREIGN KEY(course_id) REFERENCES courses (id) ON DELETE CASCADE
);
CREATE TABLE grade_deliveries (
	link_id INTEGER NOT NULL, 
	user_id INTEGER NOT NULL, 
	points DOUBLE NOT NULL, 
	maximum DOUBLE NOT NULL, 
	submitted_at DATETIME, 
	decided_at DATETIME NOT NULL, 
	state TEXT NOT NULL, 
	reason TEXT NOT NULL, 
	tried_at DATETIME, 
	delivered_at DATETIME, 
	lms_share DOUBLE, 
	replaceable_share DOUBLE, 
	shares_in_doubt JSON NOT NULL, 
	insist BOOLEAN NOT NULL, 
	CONSTRAINT pk_grade_deliveries PRIMARY KEY (link_id, user_id), 
	CONSTRAINT fk_grade_deliveries_link_id FOREIGN KEY(link_id) REFERENCES lms_links (id) ON DELETE CASCADE, 
	CONSTRAINT fk_grade_deliveries_user_id FOREIGN KEY(user_id) REFERENCES users (id) ON DELETE CASCADE
);
CREATE TABLE grades (
	id INTEGER NOT NULL, 
	report_id INTEGER NOT NULL, 
	created_at DATETIME NOT NULL, 
	basis TEXT NOT NULL, 
	grade TEXT NOT NULL, 
	CONSTRAINT pk_grades PRIMARY KEY (id), 
	CONSTRAINT fk_grades_report_id FOREIGN KEY(report_id) REFERENCES reports (id) ON DELETE CASCADE
);
INSERT INTO "grades" VALUES(1,1,'2027-01-02 17:12:05.805468','0','{"scale": "points", "total": 92.5, "provisional": 92.5, "maximum": 100.0, "problems": [{"id": "analysis", "title": "The analysis", "score": 92.5, "provisional": 92.5, "maximum": 100.0}], "marks": [{"state": "automatic", "points": 20.0, "reason": "It runs.", "exhibits": [], "rows": [], "missed": [], "criterion": "runs", "kind": "runs", "title": "It runs", "problem": "analysis", "part": "analysis", "maximum": 20.0, "comments": [], "comment": ""}, {"state": "automatic", "points": 20.0, "reason": "The claim reproduces.", "exhibits": [{"kind": "claim", "text": "The model predicts readmission for new patients with 95% accuracy.", "cell": 3, "line": null, "finding": null}], "rows": [], "missed": [], "criterion": "claim-reproduces", "kind": "claim", "title": "The claim reproduces", "problem": "analysis", "part": "analysis", "maximum": 20.0, "comments": [], "comment": ""}, {"state": "automatic", "points": 15.0, "reason": "No rule is flagged.", "exhibits": [], "rows": [], "missed": [], "criterion": "data-rules", "kind": "flaws", "title": "Where did the data come from, and who is missing?", "problem": "analysis", "part": "analysis", "maximum": 15.0, "comments": [], "comment": ""}, {"state": "automatic", "points": 10.0, "reason": "Flagged: group-leak.", "exhibits": [{"kind": "finding", "text": "group-leak (fail): The split puts rows of 101 values of `patient_id` on both sides: accuracy is 0.947, and on an unseen `patient_id` it is 0.713 (0.643 to 0.784).", "cell": 3, "line": 5, "finding": "group-leak:score-1:accuracy:3"}], "rows": [], "missed": [], "criterion": "model-rules", "kind": "flaws", "title": "Was the model scored on data it had never seen?", "problem": "analysis", "part": "analysis", "maximum": 15.0, "comments": [], "comment": ""}, {"state": "automatic", "points": 12.5, "reason": "Flagged: no-uncertainty.", "exhibits": [{"kind": "finding", "text": "no-uncertainty (warn): The accuracy, 0.947, comes with no interval or standard error; its 95% interval is 0.898 to 0.973.", "cell": 3, "line": 7, "finding": "no-uncertainty:score-1:accuracy:3"}], "rows": [], "missed": [], "criterion": "signal-rules", "kind": "flaws", "title": "Is the signal real, or one knob the analyst turned?", "problem": "analysis", "part": "analysis", "maximum": 15.0, "comments": [], "comment": ""}, {"state": "automatic", "points": 15.0, "reason": "No rule is flagged.", "exhibits": [], "rows": [], "missed": [], "criterion": "claim-rules", "kind": "flaws", "title": "A causal effect, or two things that move together?", "problem": "analysis", "part": "analysis", "maximum": 15.0, "comments": [], "comment": ""}]}');
CREATE TABLE holds (
	submission_id TEXT NOT NULL, 
	problem TEXT NOT NULL, 
	assignment_id INTEGER NOT NULL, 
	by_id INTEGER NOT NULL, 
	until DATETIME NOT NULL, 
	CONSTRAINT pk_holds PRIMARY KEY (submission_id, problem), 
	CONSTRAINT fk_holds_assignment_id FOREIGN KEY(assignment_id) REFERENCES assignments (id) ON DELETE CASCADE, 
	CONSTRAINT fk_holds_by_id FOREIGN KEY(by_id) REFERENCES users (id) ON DELETE CASCADE, 
	CONSTRAINT fk_holds_submission_id FOREIGN KEY(submission_id) REFERENCES submissions (id) ON DELETE CASCADE
);
CREATE TABLE import_notes (
	id INTEGER NOT NULL, 
	import_id INTEGER NOT NULL, 
	student_id INTEGER, 
	text TEXT NOT NULL, 
	CONSTRAINT pk_import_notes PRIMARY KEY (id), 
	CONSTRAINT fk_import_notes_import_id FOREIGN KEY(import_id) REFERENCES imports (id) ON DELETE CASCADE, 
	CONSTRAINT fk_import_notes_student_id FOREIGN KEY(student_id) REFERENCES users (id) ON DELETE CASCADE
);
CREATE TABLE imports (
	id INTEGER NOT NULL, 
	by_id INTEGER NOT NULL, 
	assignment_id INTEGER, 
	kind TEXT NOT NULL, 
	file_name TEXT NOT NULL, 
	sha256 TEXT, 
	created_at DATETIME NOT NULL, 
	status TEXT NOT NULL, 
	reason TEXT NOT NULL, 
	added INTEGER NOT NULL, 
	updated INTEGER NOT NULL, 
	unchanged INTEGER NOT NULL, 
	CONSTRAINT pk_imports PRIMARY KEY (id), 
	CONSTRAINT fk_imports_assignment_id FOREIGN KEY(assignment_id) REFERENCES assignments (id) ON DELETE CASCADE, 
	CONSTRAINT fk_imports_by_id FOREIGN KEY(by_id) REFERENCES users (id) ON DELETE CASCADE
);
CREATE TABLE jobs (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	kind TEXT NOT NULL, 
	payload JSON NOT NULL, 
	"key" TEXT, 
	course_id INTEGER, 
	user_id INTEGER, 
	environments TEXT NOT NULL, 
	status TEXT NOT NULL, 
	priority INTEGER NOT NULL, 
	turn INTEGER NOT NULL, 
	run_after DATETIME NOT NULL, 
	attempts INTEGER NOT NULL, 
	lease TEXT, 
	lease_until DATETIME, 
	error TEXT NOT NULL, 
	created_at DATETIME NOT NULL, 
	finished_at DATETIME, 
	CONSTRAINT fk_jobs_course_id FOREIGN KEY(course_id) REFERENCES courses (id) ON DELETE CASCADE, 
	CONSTRAINT fk_jobs_user_id FOREIGN KEY(user_id) REFERENCES users (id) ON DELETE CASCADE, 
	CONSTRAINT uq_jobs_key UNIQUE ("key")
);
INSERT INTO "jobs" VALUES(1,'audit','{"submission": "e645111c-792a-44ff-b6c0-68c491f6c3ff"}',NULL,1,2,'','done',10,0,'2027-01-02 17:12:03.608135',1,NULL,NULL,'','2027-01-02 17:12:03.595002','2027-01-02 17:12:05.810324');
CREATE TABLE lms_links (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	assignment_id INTEGER NOT NULL, 
	via TEXT NOT NULL, 
	target TEXT NOT NULL, 
	lms_name TEXT NOT NULL, 
	created_at DATETIME NOT NULL, 
	due_at DATETIME NOT NULL, 
	checked_at DATETIME, 
	failures INTEGER NOT NULL, 
	problem TEXT NOT NULL, 
	CONSTRAINT fk_lms_links_assignment_id FOREIGN KEY(assignment_id) REFERENCES assignments (id) ON DELETE CASCADE
);
CREATE TABLE lti_identities (
	user_id INTEGER NOT NULL, 
	course_id INTEGER NOT NULL, 
	subject TEXT NOT NULL, 
	dropped BOOLEAN NOT NULL, 
	CONSTRAINT pk_lti_identities PRIMARY KEY (user_id), 
	CONSTRAINT fk_lti_identities_course_id FOREIGN KEY(course_id) REFERENCES lti_pairings (course_id) ON DELETE CASCADE, 
	CONSTRAINT fk_lti_identities_user_id FOREIGN KEY(user_id) REFERENCES users (id) ON DELETE CASCADE, 
	CONSTRAINT uq_lti_identities_course_id_subject UNIQUE (course_id, subject)
);
CREATE TABLE lti_pairings (
	course_id INTEGER NOT NULL, 
	platform_id INTEGER NOT NULL, 
	deployment_id TEXT NOT NULL, 
	context_id TEXT NOT NULL, 
	title TEXT NOT NULL, 
	roster_url TEXT, 
	roster_synced_at DATETIME, 
	roster_problem TEXT NOT NULL, 
	CONSTRAINT pk_lti_pairings PRIMARY KEY (course_id), 
	CONSTRAINT fk_lti_pairings_course_id FOREIGN KEY(course_id) REFERENCES courses (id) ON DELETE CASCADE, 
	CONSTRAINT fk_lti_pairings_platform_id FOREIGN KEY(platform_id) REFERENCES lti_platforms (id) ON DELETE CASCADE, 
	CONSTRAINT uq_lti_pairings_platform_id_deployment_id_context_id UNIQUE (platform_id, deployment_id, context_id)
);
CREATE TABLE lti_platforms (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	issuer TEXT NOT NULL, 
	client_id TEXT NOT NULL, 
	deployment_ids JSON NOT NULL, 
	login_url TEXT NOT NULL, 
	token_url TEXT NOT NULL, 
	keys_url TEXT NOT NULL, 
	CONSTRAINT uq_lti_platforms_issuer_client_id UNIQUE (issuer, client_id)
);
CREATE TABLE lti_spent_nonces (
	nonce TEXT NOT NULL, 
	spent_at DATETIME NOT NULL, 
	CONSTRAINT pk_lti_spent_nonces PRIMARY KEY (nonce)
);
CREATE TABLE lti_tool_keys (
	id INTEGER NOT NULL, 
	encrypted_pem TEXT NOT NULL, 
	CONSTRAINT pk_lti_tool_keys PRIMARY KEY (id)
);
CREATE TABLE regrade_requests (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	assignment_id INTEGER NOT NULL, 
	student_id INTEGER NOT NULL, 
	submission TEXT, 
	problem TEXT NOT NULL, 
	text TEXT NOT NULL, 
	created_at DATETIME NOT NULL, 
	points_before DOUBLE NOT NULL, 
	status TEXT NOT NULL, 
	reply TEXT NOT NULL, 
	answered_at DATETIME, 
	points_after DOUBLE, 
	CONSTRAINT fk_regrade_requests_assignment_id FOREIGN KEY(assignment_id) REFERENCES assignments (id) ON DELETE CASCADE, 
	CONSTRAINT fk_regrade_requests_student_id FOREIGN KEY(student_id) REFERENCES users (id) ON DELETE CASCADE, 
	CONSTRAINT fk_regrade_requests_submission FOREIGN KEY(submission) REFERENCES submissions (id) ON DELETE SET NULL
);
CREATE TABLE reports (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	submission_id TEXT NOT NULL, 
	created_at DATETIME NOT NULL, 
	notebook_sha256 TEXT, 
	execution_status TEXT NOT NULL, 
	verdict TEXT, 
	flagged_rules JSON NOT NULL, 
	unanswered JSON NOT NULL, 
	report TEXT NOT NULL, 
	CONSTRAINT fk_reports_submission_id FOREIGN KEY(submission_id) REFERENCES submissions (id) ON DELETE CASCADE
);
INSERT INTO "reports" VALUES(1,'e645111c-792a-44ff-b6c0-68c491f6c3ff','2027-01-02 17:12:05.804764','6f199da10fa4125139d1e7e775ef5e5207f10278081982ffa5d88ed34129bf56','ok','overstated','["group-leak", "no-uncertainty"]','[]','{"schema_version": 1, "execution": {"status": "ok", "reason": "", "cell": null, "errors": [], "notes": [], "environment": "default", "confined": true, "tampering": []}, "claims": [{"text": "The model predicts readmission for new patients with 95% accuracy.", "read_as": "a model predicts readmitted, with accuracy 95%", "verdict": "overstated", "reason": "It reproduces, but its accuracy is 0.713 (0.643 to 0.784) when done soundly.", "quantity": "accuracy", "claimed": 0.95, "reproduced": 0.9466666666666667, "corrected": {"value": 0.7133333333333334, "low": 0.6427110992147725, "high": 0.7839555674518942, "method": "Refitted on folds grouped by patient_id", "p_value": null}, "reference": 0.5933333333333334, "analysis": "score-1:accuracy", "cell": 3, "candidates": [], "rests_on": ["group-leak"]}], "findings": [{"rule": "column-types", "cluster": "data", "status": "pass", "cell": 3, "line": 7, "summary": "The columns used hold what they are taken to hold.", "evidence": {}, "fix": "", "prompt": "", "analysis": "score-1:accuracy", "picture": null}, {"rule": "data-source", "cluster": "data", "status": "not_applicable", "cell": null, "line": null, "summary": "The analysis has nothing of this kind.", "evidence": {}, "fix": "", "prompt": "", "analysis": null, "picture": null}, {"rule": "dropped-rows", "cluster": "data", "status": "pass", "cell": 3, "line": 7, "summary": "At most a tenth of the rows were lost to gaps, joins or outlier filters.", "evidence": {"steps": []}, "fix": "", "prompt": "", "analysis": "score-1:accuracy", "picture": null}, {"rule": "duplicate-rows", "cluster": "data", "status": "pass", "cell": 3, "line": 7, "summary": "No records are repeated beyond what chance allows.", "evidence": {}, "fix": "", "prompt": "", "analysis": "score-1:accuracy", "picture": null}, {"rule": "id-as-feature", "cluster": "data", "status": "pass", "cell": 3, "line": 7, "summary": "No identifier or row number is among the features.", "evidence": {}, "fix": "", "prompt": "", "analysis": "score-1:accuracy", "picture": null}, {"rule": "calibration", "cluster": "model", "status": "not_applicable", "cell": null, "line": null, "summary": "The analysis has nothing of this kind.", "evidence": {}, "fix": "", "prompt": "", "analysis": null, "picture": null}, {"rule": "distribution-shift", "cluster": "model", "status": "pass", "cell": 3, "line": 7, "summary": "Training and scored rows are drawn from one pool.", "evidence": {}, "fix": "", "prompt": "", "analysis": "score-1:accuracy", "picture": null}, {"rule": "group-leak", "cluster": "model", "status": "fail", "cell": 3, "line": 5, "summary": "The split puts rows of 101 values of `patient_id` on both sides: accuracy is 0.947, and on an unseen `patient_id` it is 0.713 (0.643 to 0.784).", "evidence": {"unit_column": "patient_id", "units_on_both_sides": 101, "units": 150, "metric": "accuracy", "reported": 0.9466666666666667, "sound": 0.7133333333333334, "difference": {"value": 0.22999999999999998, "low": 0.16634955459063117, "high": 0.2936504454093688}}, "fix": "Score `model` with `GroupKFold` or `GroupShuffleSplit`, passing the `patient_id` column as `groups`.", "prompt": "My table has several rows for each `patient_id`. Redo the validation with GroupKFold on that column, check that no `patient_id` is on both sides, and give the accuracy with an interval that resamples whole units.", "analysis": "score-1:accuracy", "picture": {"kind": "intervals", "title": "The score before and after the repair", "axis": "accuracy", "marks": [{"label": "as submitted", "value": 0.9466666666666667, "low": 0.8982961216180454, "high": 0.9727304600798061}, {"label": "on an unseen patient_id", "value": 0.7133333333333334, "low": 0.6427110992147725, "high": 0.7839555674518942}], "reference": null}}, {"rule": "overfitting", "cluster": "model", "status": "pass", "cell": 3, "line": 7, "summary": "`model` is not prone to overfit rows like these.", "evidence": {}, "fix": "", "prompt": "", "analysis": "score-1:accuracy", "picture": null}, {"rule": "preprocessing-leak", "cluster": "model", "status": "pass", "cell": 3, "line": 7, "summary": "No preprocessing step learned from the scored rows.", "evidence": {}, "fix": "", "prompt": "", "analysis": "score-1:accuracy", "picture": null}, {"rule": "subgroup-gap", "cluster": "model", "status": "pass", "cell": 3, "line": 7, "summary": "Errors are alike by `age`, within noise.", "evidence": {"age": {"false_positive_rate": {"(29.0, 52.0]": 0.0, "(52.0, 70.0]": 0.06060606060606061}, "recall": {"(52.0, 70.0]": 0.9, "(70.0, 88.0]": 0.9722222222222222}, "selection_rate": {"(29.0, 52.0]": 0.09803921568627451, "(52.0, 70.0]": 0.37735849056603776, "(70.0, 88.0]": 0.8260869565217391}}}, "fix": "", "prompt": "", "analysis": "score-1:accuracy", "picture": null}, {"rule": "target-leak", "cluster": "model", "status": "pass", "cell": 3, "line": 7, "summary": "No feature gives `readmitted` away.", "evidence": {}, "fix": "", "prompt": "", "analysis": "score-1:accuracy", "picture": null}, {"rule": "temporal-leak", "cluster": "model", "status": "not_applicable", "cell": null, "line": null, "summary": "The analysis has nothing of this kind.", "evidence": {}, "fix": "", "prompt": "", "analysis": null, "picture": null}, {"rule": "test-set-reuse", "cluster": "model", "status": "pass", "cell": 3, "line": 7, "summary": "Nothing about the model was chosen on the rows that report its score.", "evidence": {}, "fix": "", "prompt": "", "analysis": "score-1:accuracy", "picture": null}, {"rule": "train-test-overlap", "cluster": "model", "status": "pass", "cell": 3, "line": 7, "summary": "None of the 150 scored rows was trained on.", "evidence": {"rows_shared": 0}, "fix": "", "prompt": "", "analysis": "score-1:accuracy", "picture": null}, {"rule": "wrong-metric", "cluster": "model", "status": "pass", "cell": 3, "line": 7, "summary": "The accuracy fits the task.", "evidence": {}, "fix": "", "prompt": "", "analysis": "score-1:accuracy", "picture": null}, {"rule": "base-rate", "cluster": "signal", "status": "pass", "cell": 3, "line": 7, "summary": "The model''s accuracy is 0.947, and always answering \"0\" scores 0.593.", "evidence": {"metric": "accuracy", "score": 0.9466666666666667, "baseline": 0.5933333333333334, "baseline_is": "always answering \"0\"", "baselines": {"always answering \"0\"": 0.5933333333333334}}, "fix": "", "prompt": "", "analysis": "score-1:accuracy", "picture": null}, {"rule": "multiple-testing", "cluster": "signal", "status": "not_applicable", "cell": null, "line": null, "summary": "The analysis has nothing of this kind.", "evidence": {}, "fix": "", "prompt": "", "analysis": null, "picture": null}, {"rule": "no-uncertainty", "cluster": "signal", "status": "warn", "cell": 3, "line": 7, "summary": "The accuracy, 0.947, comes with no interval or standard error; its 95% interval is 0.898 to 0.973.", "evidence": {"value": 0.9466666666666667, "low": 0.8982961216180454, "high": 0.9727304600798061, "method": "Sampling error of 150 scored rows"}, "fix": "Report the accuracy with a 95% interval, from `scipy.stats.bootstrap` on the scored rows.", "prompt": "Add a 95% interval for the accuracy by bootstrapping the rows that it was computed on. Check whether those rows are independent, and resample whole units if they are not.", "analysis": "score-1:accuracy", "picture": null}, {"rule": "non-independence", "cluster": "signal", "status": "not_applicable", "cell": null, "line": null, "summary": "The analysis has nothing of this kind.", "evidence": {}, "fix": "", "prompt": "", "analysis": null, "picture": null}, {"rule": "practical-significance", "cluster": "signal", "status": "not_applicable", "cell": null, "line": null, "summary": "The analysis has nothing of this kind.", "evidence": {}, "fix": "", "prompt": "", "analysis": null, "picture": null}, {"rule": "seed-sensitivity", "cluster": "signal", "status": "not_applicable", "cell": null, "line": null, "summary": "The analysis has nothing of this kind.", "evidence": {}, "fix": "", "prompt": "", "analysis": null, "picture": null}, {"rule": "test-assumptions", "cluster": "signal", "status": "not_applicable", "cell": null, "line": null, "summary": "The analysis has nothing of this kind.", "evidence": {}, "fix": "", "prompt": "", "analysis": null, "picture": null}, {"rule": "causal-language", "cluster": "claim", "status": "not_applicable", "cell": null, "line": null, "summary": "The analysis has nothing of this kind.", "evidence": {}, "fix": "", "prompt": "", "analysis": null, "picture": null}, {"rule": "confounding", "cluster": "claim", "status": "not_applicable", "cell": null, "line": null, "summary": "The analysis has nothing of this kind.", "evidence": {}, "fix": "", "prompt": "", "analysis": null, "picture": null}, {"rule": "stale-output", "cluster": "claim", "status": "not_applicable", "cell": null, "line": null, "summary": "The analysis has nothing of this kind.", "evidence": {}, "fix": "", "prompt": "", "analysis": null, "picture": null}, {"rule": "unsupported-number", "cluster": "claim", "status": "pass", "cell": null, "line": null, "summary": "Every result quoted in words matches one that the notebook computed.", "evidence": {}, "fix": "", "prompt": "", "analysis": null, "picture": null}, {"rule": "conflict-of-interest", "cluster": "incentives", "status": "needs_human", "cell": 3, "line": 7, "summary": "If decisions follow the predictions of `readmitted`, who gains, and did they have a hand in recording `readmitted` or in choosing the accuracy as the measure?", "evidence": {"question": "If decisions follow the predictions of `readmitted`, who gains, and did they have a hand in recording `readmitted` or in choosing the accuracy as the measure?", "target": "readmitted", "metric": "accuracy", "sentences": []}, "fix": "Answer this in a sentence or two: who would act, how, and to what effect.", "prompt": "If decisions follow the predictions of `readmitted`, who gains, and did they have a hand in recording `readmitted` or in choosing the accuracy as the measure? List who collected the data, who ran the analysis and who acts on it, what each gains from this answer, and which choice of rows, metric or test an independent analyst might make differently.", "analysis": "score-1:accuracy", "picture": null}, {"rule": "feedback-loop", "cluster": "incentives", "status": "needs_human", "cell": 3, "line": 7, "summary": "If decisions follow the predictions of `readmitted`, would that change `readmitted` itself, or for whom it is recorded, so that the accuracy no longer holds?", "evidence": {"question": "If decisions follow the predictions of `readmitted`, would that change `readmitted` itself, or for whom it is recorded, so that the accuracy no longer holds?", "target": "readmitted", "metric": "accuracy", "sentences": []}, "fix": "Answer this in a sentence or two: who would act, how, and to what effect.", "prompt": "If decisions follow the predictions of `readmitted`, would that change `readmitted` itself, or for whom it is recorded, so that the accuracy no longer holds? Trace the path from result to action to next period''s data. Say which outcomes would no longer be observed, and whether a randomised holdout would keep the evaluation honest.", "analysis": "score-1:accuracy", "picture": null}, {"rule": "goodhart", "cluster": "incentives", "status": "needs_human", "cell": 3, "line": 7, "summary": "If decisions follow the predictions of `readmitted`, could anyone show a better predicted `readmitted`, or a better accuracy, by working on `age`, `weight` and `blood_pressure` while nothing real improves?", "evidence": {"question": "If decisions follow the predictions of `readmitted`, could anyone show a better predicted `readmitted`, or a better accuracy, by working on `age`, `weight` and `blood_pressure` while nothing real improves?", "target": "readmitted", "metric": "accuracy", "sentences": []}, "fix": "Answer this in a sentence or two: who would act, how, and to what effect.", "prompt": "If decisions follow the predictions of `readmitted`, could anyone show a better predicted `readmitted`, or a better accuracy, by working on `age`, `weight` and `blood_pressure` while nothing real improves? Apply Goodhart''s law: list the cheapest ways to move the number without improving what it stands for, who could do each, and which audit or second metric would reveal it.", "analysis": "score-1:accuracy", "picture": null}], "refits": [{"kind": "repair", "analysis": "score-1:accuracy", "rule": "group-leak", "quantity": "accuracy", "summary": "Refitted on folds grouped by patient_id", "original": 0.9466666666666667, "estimate": {"value": 0.7133333333333334, "low": 0.6427110992147725, "high": 0.7839555674518942, "method": "Refitted on folds grouped by patient_id", "p_value": null}, "details": {}, "pictures": []}], "grade": null, "versions": {"nbaudit": "0.1.0", "rules": "dbff95287d77", "numpy": "2.4.6", "pandas": "3.1.2", "scikit-learn": "1.9.1", "scipy": "1.17.1", "statsmodels": "0.15.0"}}');
CREATE TABLE saved_comments (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	assignment_id INTEGER NOT NULL, 
	criterion TEXT NOT NULL, 
	text TEXT NOT NULL, 
	points DOUBLE, 
	by_id INTEGER, 
	CONSTRAINT fk_saved_comments_assignment_id FOREIGN KEY(assignment_id) REFERENCES assignments (id) ON DELETE CASCADE, 
	CONSTRAINT fk_saved_comments_by_id FOREIGN KEY(by_id) REFERENCES users (id) ON DELETE SET NULL
);
CREATE TABLE sealed_sets (
	id TEXT NOT NULL, 
	assignment_id INTEGER NOT NULL, 
	attempts INTEGER NOT NULL, 
	file_name TEXT NOT NULL, 
	table_sha256 TEXT NOT NULL, 
	target TEXT NOT NULL, 
	withheld JSON NOT NULL, 
	positive TEXT, 
	status TEXT NOT NULL, 
	reason TEXT NOT NULL, 
	rows INTEGER NOT NULL, 
	columns JSON NOT NULL, 
	metrics JSON NOT NULL, 
	features_sha256 TEXT, 
	labels_sha256 TEXT, 
	CONSTRAINT pk_sealed_sets PRIMARY KEY (id), 
	CONSTRAINT fk_sealed_sets_assignment_id FOREIGN KEY(assignment_id) REFERENCES assignments (id) ON DELETE CASCADE
);
CREATE TABLE sign_in_links (
	destination TEXT NOT NULL, 
	id INTEGER NOT NULL, 
	user_id INTEGER NOT NULL, 
	secret_hash TEXT NOT NULL, 
	role TEXT NOT NULL, 
	framed_by JSON NOT NULL, 
	created_at DATETIME NOT NULL, 
	expires_at DATETIME NOT NULL, 
	CONSTRAINT pk_sign_in_links PRIMARY KEY (id), 
	CONSTRAINT fk_sign_in_links_user_id FOREIGN KEY(user_id) REFERENCES users (id) ON DELETE CASCADE, 
	CONSTRAINT uq_sign_in_links_secret_hash UNIQUE (secret_hash)
);
CREATE TABLE submission_files (
	id INTEGER NOT NULL, 
	submission_id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	sha256 TEXT NOT NULL, 
	size BIGINT NOT NULL, 
	CONSTRAINT pk_submission_files PRIMARY KEY (id), 
	CONSTRAINT fk_submission_files_submission_id FOREIGN KEY(submission_id) REFERENCES submissions (id) ON DELETE CASCADE
);
CREATE TABLE submissions (
	id TEXT NOT NULL, 
	assignment_id INTEGER NOT NULL, 
	user_id INTEGER NOT NULL, 
	sent_by_id INTEGER, 
	version INTEGER NOT NULL, 
	trial BOOLEAN NOT NULL, 
	source TEXT NOT NULL, 
	idempotency_key TEXT, 
	file_name TEXT NOT NULL, 
	sha256 TEXT NOT NULL, 
	size BIGINT NOT NULL, 
	kind TEXT NOT NULL, 
	claim TEXT NOT NULL, 
	received_at DATETIME NOT NULL, 
	submitted_at DATETIME NOT NULL, 
	status TEXT NOT NULL, 
	progress TEXT, refused BOOLEAN DEFAULT 0 NOT NULL, 
	CONSTRAINT pk_submissions PRIMARY KEY (id), 
	CONSTRAINT fk_submissions_assignment_id FOREIGN KEY(assignment_id) REFERENCES assignments (id) ON DELETE CASCADE, 
	CONSTRAINT fk_submissions_sent_by_id FOREIGN KEY(sent_by_id) REFERENCES users (id) ON DELETE SET NULL, 
	CONSTRAINT fk_submissions_user_id FOREIGN KEY(user_id) REFERENCES users (id) ON DELETE CASCADE, 
	CONSTRAINT uq_submissions_assignment_id_user_id_idempotency_key UNIQUE (assignment_id, user_id, idempotency_key), 
	CONSTRAINT uq_submissions_assignment_id_user_id_version UNIQUE (assignment_id, user_id, version)
);
INSERT INTO "submissions" VALUES('e645111c-792a-44ff-b6c0-68c491f6c3ff',1,2,2,1,0,'upload',NULL,'quickstart.ipynb','4971a1f4d12ab1d6c62912be266f68f196fe38acb8b8e40be4daee26cc3a6b9d',1950,'notebook','','2027-01-02 17:12:03.581941','2027-01-02 17:12:03.581941','done',NULL,0);
CREATE TABLE tokens (
	id INTEGER NOT NULL, 
	user_id INTEGER NOT NULL, 
	secret_hash TEXT NOT NULL, 
	created_at DATETIME NOT NULL, 
	CONSTRAINT pk_tokens PRIMARY KEY (id), 
	CONSTRAINT fk_tokens_user_id FOREIGN KEY(user_id) REFERENCES users (id) ON DELETE CASCADE, 
	CONSTRAINT uq_tokens_secret_hash UNIQUE (secret_hash)
);
CREATE TABLE users (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	course_id INTEGER NOT NULL, 
	email TEXT NOT NULL, 
	role TEXT NOT NULL, 
	name TEXT NOT NULL, 
	section TEXT NOT NULL, 
	student_number TEXT, 
	canvas_id TEXT, 
	active BOOLEAN NOT NULL, 
	created_at DATETIME NOT NULL, 
	CONSTRAINT fk_users_course_id FOREIGN KEY(course_id) REFERENCES courses (id) ON DELETE CASCADE, 
	CONSTRAINT uq_users_course_id_email UNIQUE (course_id, email)
);
INSERT INTO "users" VALUES(1,1,'instructor1@example.edu','instructor','','',NULL,NULL,1,'2027-01-02 17:12:03.516039');
INSERT INTO "users" VALUES(2,1,'student1@example.edu','student','','',NULL,NULL,1,'2027-01-02 17:12:03.568681');
CREATE TABLE webhook_attempts (
	id INTEGER NOT NULL, 
	message_id INTEGER NOT NULL, 
	at DATETIME NOT NULL, 
	status INTEGER, 
	error TEXT NOT NULL, 
	CONSTRAINT pk_webhook_attempts PRIMARY KEY (id), 
	CONSTRAINT fk_webhook_attempts_message_id FOREIGN KEY(message_id) REFERENCES webhook_messages (id) ON DELETE CASCADE
);
CREATE TABLE webhook_endpoints (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	course_id INTEGER NOT NULL, 
	url TEXT NOT NULL, 
	events JSON NOT NULL, 
	active BOOLEAN NOT NULL, 
	encrypted_secret TEXT NOT NULL, 
	encrypted_old_secret TEXT, 
	old_secret_until DATETIME, 
	CONSTRAINT fk_webhook_endpoints_course_id FOREIGN KEY(course_id) REFERENCES courses (id) ON DELETE CASCADE
);
CREATE TABLE webhook_inlets (
	course_id INTEGER NOT NULL, 
	encrypted_secret TEXT NOT NULL, 
	encrypted_old_secret TEXT, 
	old_secret_until DATETIME, 
	CONSTRAINT pk_webhook_inlets PRIMARY KEY (course_id), 
	CONSTRAINT fk_webhook_inlets_course_id FOREIGN KEY(course_id) REFERENCES courses (id) ON DELETE CASCADE
);
CREATE TABLE webhook_messages (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	webhook_id TEXT NOT NULL, 
	endpoint_id INTEGER NOT NULL, 
	assignment_id INTEGER NOT NULL, 
	user_id INTEGER NOT NULL, 
	event TEXT NOT NULL, 
	body TEXT NOT NULL, 
	state TEXT NOT NULL, 
	created_at DATETIME NOT NULL, 
	next_attempt_at DATETIME, 
	CONSTRAINT fk_webhook_messages_assignment_id FOREIGN KEY(assignment_id) REFERENCES assignments (id) ON DELETE CASCADE, 
	CONSTRAINT fk_webhook_messages_endpoint_id FOREIGN KEY(endpoint_id) REFERENCES webhook_endpoints (id) ON DELETE CASCADE, 
	CONSTRAINT fk_webhook_messages_user_id FOREIGN KEY(user_id) REFERENCES users (id) ON DELETE CASCADE
);
CREATE TABLE workers (
	name TEXT NOT NULL, 
	seen_at DATETIME NOT NULL, 
	slots INTEGER NOT NULL, 
	environments JSON NOT NULL, 
	key_fingerprint TEXT NOT NULL, 
	CONSTRAINT pk_workers PRIMARY KEY (name)
);
CREATE INDEX ix_assignments_course_id ON assignments (course_id);
CREATE INDEX ix_users_course_id ON users (course_id);
CREATE INDEX ix_assignment_files_assignment_id ON assignment_files (assignment_id);
CREATE INDEX ix_jobs_course_id ON jobs (course_id);
CREATE INDEX ix_jobs_status_priority_turn_id ON jobs (status, priority, turn, id);
CREATE INDEX ix_jobs_user_id ON jobs (user_id);
CREATE INDEX ix_submissions_assignment_id ON submissions (assignment_id);
CREATE INDEX ix_submissions_user_id ON submissions (user_id);
CREATE INDEX ix_tokens_user_id ON tokens (user_id);
CREATE INDEX ix_reports_submission_id ON reports (submission_id);
CREATE INDEX ix_submission_files_submission_id ON submission_files (submission_id);
CREATE INDEX ix_comparisons_report_id ON comparisons (report_id);
CREATE INDEX ix_grades_report_id ON grades (report_id);
CREATE INDEX ix_actions_assignment_id ON actions (assignment_id);
CREATE INDEX ix_actions_student_id ON actions (student_id);
CREATE INDEX ix_imports_assignment_id ON imports (assignment_id);
CREATE INDEX ix_imports_by_id ON imports (by_id);
CREATE INDEX ix_saved_comments_assignment_id ON saved_comments (assignment_id);
CREATE INDEX ix_decisions_submission_id ON decisions (submission_id);
CREATE INDEX ix_dismissals_assignment_id ON dismissals (assignment_id);
CREATE INDEX ix_dismissals_submission_id ON dismissals (submission_id);
CREATE INDEX ix_entries_assignment_id ON entries (assignment_id);
CREATE INDEX ix_entries_user_id ON entries (user_id);
CREATE INDEX ix_holds_assignment_id ON holds (assignment_id);
CREATE INDEX ix_holds_by_id ON holds (by_id);
CREATE INDEX ix_holds_submission_id ON holds (submission_id);
CREATE INDEX ix_import_notes_import_id ON import_notes (import_id);
CREATE INDEX ix_import_notes_student_id ON import_notes (student_id);
CREATE INDEX ix_regrade_requests_assignment_id ON regrade_requests (assignment_id);
CREATE INDEX ix_regrade_requests_student_id ON regrade_requests (student_id);
CREATE INDEX ix_browser_sessions_user_id ON browser_sessions (user_id);
CREATE INDEX ix_sign_in_links_user_id ON sign_in_links (user_id);
CREATE INDEX ix_canvas_connections_course_id ON canvas_connections (course_id);
CREATE INDEX ix_canvas_connections_root_account_uuid ON canvas_connections (root_account_uuid);
CREATE INDEX ix_lti_pairings_course_id ON lti_pairings (course_id);
CREATE INDEX ix_lti_pairings_platform_id ON lti_pairings (platform_id);
CREATE INDEX ix_webhook_endpoints_course_id ON webhook_endpoints (course_id);
CREATE INDEX ix_webhook_inlets_course_id ON webhook_inlets (course_id);
CREATE UNIQUE INDEX ix_lms_links_assignment_id ON lms_links (assignment_id);
CREATE INDEX ix_lti_identities_user_id ON lti_identities (user_id);
CREATE INDEX ix_webhook_messages_assignment_id ON webhook_messages (assignment_id);
CREATE INDEX ix_webhook_messages_endpoint_id ON webhook_messages (endpoint_id);
CREATE INDEX ix_webhook_messages_user_id ON webhook_messages (user_id);
CREATE INDEX ix_canvas_attempts_link_id ON canvas_attempts (link_id);
CREATE INDEX ix_canvas_attempts_user_id ON canvas_attempts (user_id);
CREATE INDEX ix_grade_deliveries_link_id ON grade_deliveries (link_id);
CREATE INDEX ix_grade_deliveries_user_id ON grade_deliveries (user_id);
CREATE INDEX ix_webhook_attempts_message_id ON webhook_attempts (message_id);
CREATE UNIQUE INDEX ix_sealed_sets_assignment_id ON sealed_sets (assignment_id);
CREATE INDEX ix_confirmations_sealed_set_id ON confirmations (sealed_set_id);
CREATE INDEX ix_confirmations_submission_id ON confirmations (submission_id);
CREATE INDEX ix_erasures_course_id ON erasures (course_id);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('users',2);
INSERT INTO "sqlite_sequence" VALUES('jobs',1);
INSERT INTO "sqlite_sequence" VALUES('reports',1);
COMMIT;
