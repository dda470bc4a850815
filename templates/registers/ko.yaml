# The words of class lists in Korean. en.yaml explains the keys.
other_name: [이름, 성명, 학생명, 학생 이름]
other_family: [성]
id: [학번]
any_header: [번호, 학년, 성별]
