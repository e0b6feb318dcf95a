"""The pages that students use. Staff share the course's page and a submission's."""
